<?xml version="1.0" encoding="utf-8"?>
<plays username="ana" userid="1" total="2" page="1">
<play id="11" date="2026-01-02" quantity="2" length="40" incomplete="0" nowinstats="0" location="Home">
<item name="Azul" objecttype="thing" objectid="230802"><subtypes><subtype value="boardgame" /></subtypes></item>
<comments>Close &amp; tense</comments>
<players>
<player username="ana" userid="1" name="Ana" startposition="2" color="red" score="50" new="0" win="1" />
<player username="" userid="0" name="Ben" startposition="1" color="" score="4+7" new="1" win="0" />
</players>
</play>
<play id="12" date="0000-00-00" quantity="1" length="0" incomplete="1" nowinstats="1" location="">
<item name="Go" objecttype="thing" objectid="188" />
</play>
</plays>

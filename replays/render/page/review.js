// What a replay can do only while Amberlog serves it: ask for the turning points.
{
  const POLL_MS = 600;
  const button = document.getElementById("analyse");
  const bar = document.getElementById("progress");

  /** Asking again starts nothing twice, and says how far it has come. */
  const ask = async () => {
    const response = await fetch(button?.dataset.address ?? "", {
      method: "POST",
      headers: { "Content-Type": "application/json", "Amberlog-Wording": "page" },
      body: JSON.stringify({ id: "replay" }),
    }).catch(() => Promise.reject(new Error("Amberlog cannot be reached.")));
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.message);
    return answer;
  };

  /** @type {(working: boolean, trouble?: string) => void} */
  const showWork = (working, trouble = "") => {
    button?.toggleAttribute("disabled", working);
    button?.replaceChildren(working ? "Looking…" : "Find the turning points");
    bar?.toggleAttribute("hidden", !working);
    document.getElementById("trouble")?.replaceChildren(trouble);
  };

  const follow = async () => {
    showWork(true);
    try {
      const { done, total, analysis } = await ask();
      if (analysis) return location.reload();
      if (total) bar?.setAttribute("value", String(done / total));
      setTimeout(follow, POLL_MS);
    } catch (error) {
      showWork(false, error instanceof Error ? error.message : "");
    }
  };

  button?.addEventListener("click", follow);
  if (button?.hasAttribute("data-begun")) follow();
}

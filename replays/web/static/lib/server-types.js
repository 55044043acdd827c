// The server's JSON, as types. Browsers never load this file. A test holds real answers to it.

/** @import { ScoreGrid } from "./grid-types.js" */
/** @typedef {import("./grid-types.js").ScorecardOffer} ScorecardOffer */

/**
 * @typedef {object} Status
 * @property {string} revision Changes whenever the archive may have.
 * @property {boolean} lan
 * @property {{ game: number, seat: number } | null} place What a seat's link is bound to.
 * @property {boolean} guest Whether the link is the one that can only look.
 */

/**
 * @typedef {object} Catalogue
 * @property {Ruleset[]} rulesets
 * @property {Ruleset} free
 * @property {string[]} players The most recent first.
 * @property {string[]} titles
 * @property {string[]} places The most recent first.
 * @property {string[]} reports
 * @property {Record<string, string>} scorings What is remembered, by title.
 * @property {string[]} scorecards The titles that have one.
 * @property {string[]} recent The titles without rules that were played last.
 */

/**
 * @typedef {object} Ruleset
 * @property {string} name
 * @property {string} title
 * @property {number} fewest
 * @property {number} most
 * @property {boolean} deals
 * @property {Header[]} headers
 * @property {string} board SVG to set up by, or empty.
 * @property {string} cells SVG shapes to tap the board by, as are `edges`.
 * @property {string} edges
 * @property {string[]} seat_labels What is special about the first seats.
 */

/**
 * @typedef {object} Header
 * @property {string} name
 * @property {string} help
 * @property {string} example
 * @property {boolean} required
 * @property {Partial<Record<number, string>>} examples By the number of players.
 * @property {Control | null} control
 * @property {string} label
 * @property {"first" | "more" | "table" | "dealt" | "never"} asked
 */

/**
 * How a header is asked for.
 * @typedef {OneOf | Picks | Places | Spots | Numbers} Control
 * @typedef {{ value: string, label: string, about: string }} Option
 * @typedef {{ kind: "one", options: Option[], usual: string }} OneOf
 * @typedef {{ kind: "picks", options: Option[], seats: Partial<Record<number, number[]>> }} Picks
 * @typedef {{ kind: "places", pieces: Option[], usual: string }} Places
 * @typedef {{ kind: "spots", of: "cells" | "edges", usual: string }} Spots
 * @typedef {{ kind: "numbers", labels: string[] }} Numbers
 */

// Importing and naming

/**
 * What importing a file does, or would do. A `question` comes only when it is `rejected`.
 * @typedef {object} Reading
 * @property {number} added
 * @property {number} updated
 * @property {number} unchanged
 * @property {number} discarded
 * @property {number} duplicates
 * @property {number | null} number Its place among the imports, if it changed anything.
 * @property {boolean} rejected
 * @property {FileQuestion | null} question
 * @property {FileQuestion[]} offers They need no answer.
 * @property {string[]} plays The first few, in words.
 * @property {string[]} how
 * @property {string[]} messages
 * @property {string[]} warnings
 * @property {string[]} conflicts
 * @property {string[]} bad
 */

/**
 * @typedef {{ text: string, choices: FileChoice[] }} FileQuestion
 * @typedef {object} FileChoice
 * @property {string} text
 * @property {Record<string, unknown>} options
 * @property {string | null} asks The option whose value must be typed.
 * @property {string} flags
 * @property {string[]} preview
 */

/**
 * @typedef {object} PastImport
 * @property {number} number
 * @property {string} when
 * @property {string} file
 * @property {string} format
 * @property {number} added
 * @property {number} updated
 * @property {number} unchanged
 * @property {number} discarded
 * @property {string} status `in force`, `undone`, or `undone, but for` some games.
 */

/**
 * @typedef {object} UndoneImport
 * @property {number} number
 * @property {string} file
 * @property {number[]} removed
 * @property {number[]} reverted
 * @property {number[]} kept
 * @property {number[]} restored
 * @property {string[]} messages
 */

/**
 * @typedef {object} LikelyDuplicates
 * @property {{ game: number, of: number }[]} pairs
 * @property {[string, string][]} described The first pairs, in words.
 */

/**
 * @typedef {{ player: Named[], title: Named[] }} Names
 * @typedef {{ name: string, plays: number, merged: string[], scoring: string | null }} Named
 * @typedef {{ id: string, name: string, aliases: string[], games: number, message: string }} Renamed
 * @typedef {object} Rescored
 * @property {string} title
 * @property {string} scoring
 * @property {number[]} changed
 * @property {number[]} new_winners
 * @property {number[]} left
 * @property {string[]} messages
 */

// Games

/** @typedef {"playing" | "finished" | "abandoned" | "discarded" | "unreadable"} GameStatus */

/**
 * What each filter can be set to.
 * @typedef {Record<"title" | "player" | "year" | "size" | "tag" | "location", string[]>}
 *   FilterChoices
 */

/**
 * @typedef {object} Position
 * @property {number} id
 * @property {string} uuid
 * @property {string} game
 * @property {string} title
 * @property {string[]} players
 * @property {HeaderValues} headers
 * @property {number} seq
 * @property {number} step
 * @property {GameStatus} status
 * @property {string} waiting
 * @property {string[]} winners
 * @property {Partial<Record<string, number>>} scores By name.
 * @property {Record<string, unknown>} state Each ruleset has its own.
 */

/** @typedef {Record<string, string>} HeaderValues */

/**
 * The `state` of a free game.
 * @typedef {object} FreeState
 * @property {number | null} round
 * @property {string | null} turn
 * @property {Record<string, { score: number, categories: Record<string, number> }>} players
 */

/**
 * @typedef {object} Move
 * @property {string} move The line, or a pattern whose capitals are blanks.
 * @property {string | null} player
 * @property {number | null} seat
 * @property {boolean} complete Whether it can be recorded as it is.
 * @property {boolean} aside An observation or a ruling, which does not move the game on.
 * @property {string} stem The line up to its first blank.
 * @property {string} label The reply alone, if the move is an answer.
 * @property {string[]} spots
 * @property {string | null} question
 * @property {"list" | "die" | "tiles" | "board" | "words"} pad How to lay out the answers.
 * @property {string} words What its button says.
 * @property {string} group The name of its row.
 * @property {string} kind Moves of one kind share a button, or a strip if each is `short`.
 * @property {string} short
 * @property {string} warning What to ask before a drastic move.
 * @property {string} so_far What has been chosen, to show under its question.
 * @property {string} finish The button that plays it without an answer, if it has one.
 * @property {boolean} off It only keeps the place of a move that is not possible now.
 */

/**
 * One level of the tree of legal moves.
 * @typedef {object} Choices
 * @property {Move[]} moves
 * @property {string} targets SVG shapes for their spots.
 */

/**
 * The answers to the move `asked`, or the moves of a whole position.
 * @typedef {Choices & ({ asked: Move } | Pick<Screen, "board" | "cells" | "panels" | "grid" | "waiting">)} PadLevel
 */

/**
 * @typedef {object} View
 * @property {string} board Markup, as are `panels` and `story`.
 * @property {[name: string, x: number, y: number][]} cells Their centres on the board.
 * @property {News[]} news What happened after the `since` of the request.
 * @property {string[]} report What the bots played last.
 * @property {string[]} members The players who are not guests.
 * @property {{ seat: number, details: string[] }[]} standings At the end, the winners first.
 * @property {string[]} remarks On the result, such as the tie-break that decided it.
 * @property {ScoreGrid | null} grid
 * @property {string} panels
 * @property {string} story
 * @property {number} steps How many the game has, whichever `step` is shown.
 * @property {string} line The step shown, in notation.
 * @property {number | null} seat Whose secrets are shown.
 * @property {string[]} written The players' names as the notation writes them.
 * @property {number[]} bots
 * @property {boolean} bots_next
 * @property {boolean} free
 * @property {boolean} dealt
 * @property {boolean} secrets
 * @property {string} turn_word
 * @property {[form: string, meaning: string][]} usage
 * @property {boolean} can_undo
 * @property {boolean} can_undo_turn
 * @property {boolean} can_redo
 * @property {boolean} can_try
 */

/**
 * A line that is being tried, which is sent back with every request about it.
 * @typedef {object} HeldLine
 * @property {number} at
 * @property {number} seed
 * @property {(string | null)[]} bots
 * @property {string[]} steps
 * @property {string} basis
 * @property {number} known
 */

/** @typedef {Screen & { held: HeldLine, start: number, remark: string }} LineScreen */
/** @typedef {{ chances: Record<string, number>, note: string }} LineChances */

/**
 * All that a game's page draws. A game that cannot be read has only its `Position`.
 * @typedef {Position & Choices & View} Screen
 */

/** @typedef {{ seq: number, write: string, text: string }} News An event, and its write's id. */

/** @typedef {{ player: string, link: string, qr: string }} Invitation */

// Writing

/**
 * @typedef {object} NewGame
 * @property {string} title
 * @property {string[]} players
 * @property {HeaderValues} headers
 * @property {boolean} free
 * @property {boolean} deal
 * @property {string[]} bots
 */

/**
 * @typedef {object} LoggedPlay
 * @property {string} title
 * @property {[name: string, score: string | null][]} scores
 * @property {string[]} winners
 * @property {boolean} lost
 * @property {HeaderValues} headers
 * @property {string} [cells] The lines that fill in its scorecard.
 */

/**
 * A write to a game: its route, and what it sends besides `id` and `seq`.
 * @typedef {{ route: "record", line: string, round?: number }
 *   | { route: "cells", round: number, cells: string }
 *   | { route: "undo", to?: number, turn?: boolean }
 *   | { route: "headers", headers: HeaderValues }
 *   | { route: "form", form: PlayForm }
 *   | { route: "draft", changes: StepChange[] }
 *   | { route: "revert", to: number }
 *   | { route: "note", text: string, at?: number }
 *   | { route: "rewrite", note: string, wording: string | null }
 *   | { route: "redo" | "bots" | "abandon" | "discard" | "restore" }} Write
 */

/**
 * @typedef {object} Receipt
 * @property {number} id
 * @property {number} seq
 * @property {number} step
 * @property {Step[]} steps Those that the write added, took back or changed.
 * @property {string[]} messages
 */

/**
 * @typedef {object} Step
 * @property {number} step
 * @property {number | null} turn
 * @property {string | null} player
 * @property {string} notation
 * @property {string} text
 * @property {string[]} facts
 * @property {string[]} warnings
 * @property {boolean} key
 * @property {string} [change] What an amendment, or a `LogEntry`, did to it.
 * @property {Step | null} [was] Before the amendment.
 * @property {boolean} [in_force]
 */

/**
 * @typedef {object} LogEntry
 * @property {number} seq
 * @property {string} at
 * @property {string} event
 * @property {Step[]} steps
 * @property {string} text
 */

/**
 * @typedef {object} ErrorBody
 * @property {string} code
 * @property {string} message
 * @property {number} [seq] With `meanwhile`, for a request about a position that is gone.
 * @property {LogEntry[]} [meanwhile]
 */

// Corrections

/**
 * @typedef {object} FormSeat
 * @property {string} name `?` is a guest.
 * @property {number | null} seat Its seat in the stored game; null for someone who is added.
 * @property {string} score Empty for none.
 * @property {boolean} won It counts only with the verdict `picked`.
 * @property {string} team
 * @property {string} role
 */

/**
 * @typedef {object} PlayForm
 * @property {string} title
 * @property {FormSeat[]} seats
 * @property {"unfinished" | "scores" | "picked" | "nobody" | "unknown"} verdict
 * @property {"high" | "low" | "coop"} scoring
 * @property {HeaderValues} details
 * @property {HeaderValues} setup
 */

/**
 * @typedef {object} FilledForm
 * @property {PlayForm} form
 * @property {number} seq
 * @property {string[]} running Each seat's score by the steps so far, or nothing.
 * @property {boolean} free Whether the title may change.
 * @property {boolean} sides Whether scoring, teams and roles may change.
 * @property {boolean} reseatable Whether seats may be added, removed and reordered.
 * @property {boolean} ended_by_rules Whether the verdict cannot be `unfinished`.
 */

/** @typedef {Step & { notes: string[] }} NotedStep */
/** @typedef {{ id: string, step: number, text: string }} Note */

/**
 * How play stood after event `seq`: the first `shared` steps of the present line, then `steps`.
 * @typedef {object} EarlierLine
 * @property {number} seq
 * @property {string} left_at
 * @property {number} shared
 * @property {Step[]} steps
 * @property {boolean} other_setup
 */

/** @typedef {{ step: number, line: string | null, insert: boolean }} StepChange */

/**
 * What some changes of steps would do; or else the step that they make illegal, and why.
 * @typedef {object} Trial
 * @property {Step[]} steps
 * @property {string[]} messages
 * @property {Step | null} stuck
 * @property {number} at With the lines `after` it, the position from which the draft goes on.
 * @property {string[]} after
 */

// Statistics

export {};

// The shapes of the server's answers. A seat is an index into a match's players; a mob is a letter.

/**
 * @typedef {object} MatchSummary
 * @property {number} id
 * @property {number} best_of
 * @property {number} deal
 * @property {{name: string, score: number, level: number | null, exact_level?: number}[]} players
 * @property {boolean} finished
 * @property {number | null} leader
 * @property {number} game
 * @property {number} ply
 * @property {number | null} to_move
 * @property {number} revision
 * @property {string} [from]
 * @property {number | null} rematch
 * @property {Clock} [clock]
 * @property {number | null} invited
 * @property {boolean[]} delete_requests
 * @property {boolean[]} rematch_requests
 * @property {boolean[]} takeback_requests
 * @property {number[]} takeback_moves How many moves each seat's takeback would undo.
 * @property {{delete: boolean[], rematch: boolean[], takeback: boolean[]}} declined
 *
 * @typedef {{seconds: number, increment: number}} Clock
 * @typedef {MatchSummary & {present: boolean[], running_time: number | null, board: Board}} Live
 * @typedef {{game: number, ply: number, revision: number}} Turn
 * @typedef {{id: number, damaged: true}} DamagedMatch
 * @typedef {MatchSummary & {games: {moves: string[], winner: number | null}[]}} Match
 */

/**
 * @typedef {object} Player
 * @property {string} mob
 * @property {number} seat
 * @property {string} name
 * @property {number | null} level
 * @property {number | null} time
 * @property {number} strength
 * @property {number} money
 * @property {number} score
 * @property {number} score_with_bonus
 * @property {string[]} weapons
 */

/**
 * @typedef {{name: string, role: string, age: number, power: number}} Member
 *
 * @typedef {object} Mob
 * @property {string} letter
 * @property {string} name
 * @property {{name: string, age: number}} boss
 * @property {number} power
 * @property {number} wealth
 * @property {string} brief_wealth
 * @property {number} income
 * @property {"attack" | "steal" | null} hot
 * @property {Member[]} members
 * @property {number[]} cities
 * @property {Record<string, {beats: boolean, points: number, clauses: Clause[]}> | null} wipe_out
 */

/**
 * @typedef {{number: number, name: string, value: number, owner: string | null}} City
 * @typedef {{name: string, kind: string, price: number, text: string}} Dish
 * @typedef {{name: string, price: number, text: string, owner: string | null}} Weapon
 * @typedef {{ply: number, mob: string, move: string, kind: string, target: string | null,
 *   label: string, story: string, hint: boolean, takeback: boolean}} PastMove
 */

/**
 * @typedef {{topic: string, text: string}} Clause
 *
 * @typedef {object} Offer A move of the rules, legal or not.
 * @property {string} move
 * @property {string} kind
 * @property {string} label
 * @property {boolean} legal
 * @property {Clause[]} costs
 * @property {Clause[]} effects
 * @property {string | null} cost_text
 * @property {string | null} preview
 * @property {string | null} reason
 * @property {string | null} caution
 * @property {string | null} brief_cost
 * @property {string | null} brief_effect
 * @property {boolean} losing
 */

/**
 * @typedef {object} Board
 * @property {number} game
 * @property {number} ply
 * @property {number} first_ply
 * @property {number} plies
 * @property {number} week
 * @property {number} weeks
 * @property {number} weeks_left
 * @property {string | null} to_move
 * @property {string | null} winner
 * @property {string | null} result
 * @property {string} position
 * @property {string | null} danger
 * @property {Lesson[]} [lessons]
 * @property {number} crew_limit
 * @property {number} hunger_limit
 * @property {Player[]} players
 * @property {Mob[]} mobs
 * @property {City[]} cities
 * @property {Dish[]} menu
 * @property {Weapon[]} weapons
 * @property {Offer[]} moves
 * @property {PastMove[]} history
 */

/**
 * @typedef {{mobs: string[], city: number | null}} Stake
 * @typedef {{title: string, caption: string, outcome: string | null, moves: string[],
 *   lead: number | null, wipe_out: boolean}} Scene
 * @typedef {{headline: string, stake: Stake, show: Scene[]}} Advice
 * @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade
 * @typedef {{ply: number, week: number, player: number, move: string, best: string, grade: Grade,
 *   chance_before: number, chance_after: number, points_lost: number}} GradedMove
 * @typedef {GradedMove & Advice & {move_label: string, theme: string, missed_win: boolean,
 *   reason: string}} Mistake
 * @typedef {{first_ply: number, chances: number[], margins: number[], levels: number[],
 *   wipe_outs: boolean[], summary: string | null, turning_point: number | null,
 *   moves: GradedMove[], mistakes: Mistake[], refined?: boolean}} Review
 * @typedef {Advice & {move: string, reason: string}} Hint
 * @typedef {Advice & {result: "worse" | "same" | "better" | "best", verdict: string}} Trial
 * @typedef {{title: string, area: string, text: string, move: string | null}} Lesson
 * @typedef {{levels: {level: number, won: number, lost: number, text: string}[],
 *   rated_games: number, next_level: number}} TrackRecord
 * @typedef {Advice & {seed: number, task: string, right: boolean, solved: boolean,
 *   next: string | null, board: Board}} Puzzle
 * @typedef {{part: "heading" | "paragraph" | "term", label: string, words: string}} GuideEntry
 */

/**
 * @typedef {object} View A board as one visitor sees it.
 * @property {Board} board
 * @property {Player | null} you Whose controls to draw: nobody's, for a watcher or in a replay.
 * @property {Offer[]} offers Empty unless it is the visitor's turn.
 * @property {boolean} fresh Whether the last move is being shown for the first time.
 * @property {number} [deadline] When the mover runs out of time, by performance.now.
 * @property {boolean[]} [away] By seat.
 * @property {string} [advised] A move to point out.
 * @property {Stake} [stake] What to mark as being at stake. Only a board of "Show me" has it.
 * @property {(offer: Offer) => void} [play]
 */

export {};

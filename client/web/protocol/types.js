// The JSON form of the table's messages (net/room.py, net/replies.py, core/view.py), for the type checker.
// A field that holds its default is left out on the wire, so it is optional here.

/**
 * @typedef {{text: string, kind: string, label: string, card?: string, space?: number}} Choice
 * @typedef {{card: string, dead?: boolean, note?: string, why_not?: string}} HeldCard
 * @typedef {{seat: number, cards: HeldCard[], choices: Choice[]}} Hand
 * @typedef {{seat: number, kind: string, label: string, card?: string, space?: number,
 *   completed?: number[], lost_draws?: number[], reshuffled?: boolean}} Move
 * @typedef {{game: string, options: Record<string, number | boolean | null>, hand_sizes: number[],
 *   teams: number[], turn: number | null, next: number | null, blocking: number[], may_be_called: number[],
 *   move_count: number, recent: Move[], between_rounds: boolean, finished: boolean, winners: number[]}} Public
 *
 * @typedef {{host: string, port: number, web_port?: number}} Endpoint
 * @typedef {{name: string, kind: string, team?: number, level?: string, connected?: boolean,
 *   stand_in?: boolean, ready?: boolean, leads?: boolean, wins?: number}} Seat
 * @typedef {{id: string, commitment: string, public: Public, seed?: string, ended_early?: boolean}} Match
 * @typedef {{game: string, seats: number | null, one_match: boolean}} Settings
 * @typedef {{table: string, epoch: number, host_name: string, phase: "lobby" | "playing" | "results",
 *   settings: Settings, seats: Seat[], watchers?: {name: string, kind: string}[], match?: Match,
 *   objection?: string, seeded?: boolean, hints?: boolean, paused?: boolean, stranded?: boolean,
 *   talk_call?: {caller: string, seat: number}, turn_left?: number, away_left?: number, warning?: string,
 *   heir?: Endpoint, fallbacks?: Endpoint[]}} Room
 * @typedef {{name: string, seat?: number, hand?: Hand, prompt?: string, made?: string, referee?: boolean}} You
 * @typedef {{plan: string, value: string}} Share
 * @typedef {{id: string, prompt: string, text: string}} Play
 *
 * @typedef {{type: "state", link: string, run: string, revision: number, room: Room, you: You,
 *   share?: Share}} State
 * @typedef {{type: "hint", prompt: string, text: string}} Hint
 * @typedef {{type: "notice", text: string}} Notice
 * @typedef {State | Hint | Notice
 *   | {type: "pong", link: string}
 *   | {type: "lost", link: string, moved_to?: Endpoint}
 *   | {type: "refused", link: string, reason: string, text: string}
 *   | {type: "rejected", id: string, reason: string, text: string}
 *   | {type: "claim", plan: string}
 *   | {type: "nudge"}
 *   | {type: "dismissed", reason: string}} Reply
 * @typedef {{type: string} & Record<string, unknown>} Request
 */

export {};

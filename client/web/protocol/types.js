// The JSON form of the protocol's messages, for the type checker. A default may be left out.
// Written by scripts/generate_page_protocol.py. Do not edit.

/**
 * @typedef {SevensPublic | SequencePublic} AnyPublic
 * @typedef {Ready | AskHint | CallTalk | RuleOnTalk | Insist | Rename | ChangeLook | React | Sit | Stand
 *   | Dismiss | ClaimSeat | RuleOnClaim | GiveCode | TakeBack | RuleOnTakeBack | HandLead | TakeLead
 *   | BecomeScreen | ChooseGame | SetHints | SetTurnTime | SetTakeBacks | SetPace | AllowHints | SetReactions
 *   | AddBot | FillSeats | SeatBot | GiveSeat | Remove | SwapSeats | ShuffleSeats | Start | NextRound | Pause
 *   | GoOn | StopForTonight | EndMatch | ToLobby | ShowAddress} AnyOrder
 * @typedef {Hello | Ping | Fetched | Bye | Play | Promise | Surrender | Probe | Ready | AskHint | CallTalk
 *   | RuleOnTalk | Insist | Rename | ChangeLook | React | Sit | Stand | Dismiss | ClaimSeat | RuleOnClaim
 *   | GiveCode | TakeBack | RuleOnTakeBack | HandLead | TakeLead | BecomeScreen | ChooseGame | SetHints
 *   | SetTurnTime | SetTakeBacks | SetPace | AllowHints | SetReactions | AddBot | FillSeats | SeatBot
 *   | GiveSeat | Remove | SwapSeats | ShuffleSeats | Start | NextRound | Pause | GoOn | StopForTonight
 *   | EndMatch | ToLobby | ShowAddress} AnyRequest
 * @typedef {State | Pong | Lost | Refused | Rejected | Notice | Hint | Reaction | Proposal | Fetch | Claim
 *   | Epoch | Nudge | Dismissed} PageReply
 * @typedef {{type: "addbot", level?: "easy" | "expert" | "normal" | "random" | null}} AddBot
 * @typedef {{type: "allowhints", seat: number, on: boolean}} AllowHints
 * @typedef {{key: string, label: Message, order?: Ready | AskHint | CallTalk | RuleOnTalk | Insist | Rename
 *   | ChangeLook | React | Sit | Stand | Dismiss | ClaimSeat | RuleOnClaim | GiveCode | TakeBack
 *   | RuleOnTakeBack | HandLead | TakeLead | BecomeScreen | ChooseGame | SetHints | SetTurnTime
 *   | SetTakeBacks | SetPace | AllowHints | SetReactions | AddBot | FillSeats | SeatBot | GiveSeat | Remove
 *   | SwapSeats | ShuffleSeats | Start | NextRound | Pause | GoOn | StopForTonight | EndMatch | ToLobby
 *   | ShowAddress | null, choices?: OrderChoice[], seat?: number | null, watcher?: string | null,
 *   question?: Message | null, consequence?: Message | null}} AllowedOrder
 * @typedef {{type: "askhint"}} AskHint
 * @typedef {{type: "becomescreen"}} BecomeScreen
 * @typedef {{type: "bye", link: string, leaving?: boolean, keep_open?: boolean}} Bye
 * @typedef {{kind: "block" | "jack" | "last_card" | "sequence", move: number, seat: number, text: Message,
 *   detail?: Message | null, team?: number | null}} CallOut
 * @typedef {{type: "calltalk", seat: number}} CallTalk
 * @typedef {{seats?: (Message | null)[], table?: Message | null, waiting?: Message | null, ending?: Message
 *   | null, aim?: Message | null, chips?: boolean}} Captions
 * @typedef {{type: "changelook", look: Look}} ChangeLook
 * @typedef {{text: string, kind: string, label?: string, card?: string | null, space?: number | null,
 *   message?: Message | null}} Choice
 * @typedef {{type: "choosegame", game: string, options?: {[key: string]: number | boolean | string
 *   | null}}} ChooseGame
 * @typedef {{type: "claim", plan: string}} Claim
 * @typedef {{type: "claimseat", seat: number}} ClaimSeat
 * @typedef {{findings: Finding[], steps: Message[]}} ConnectionHelp
 * @typedef {["deal"]} Dealt
 * @typedef {{type: "dismiss", note: string}} Dismiss
 * @typedef {{type: "dismissed", reason: "code" | "crowded" | "guessing" | "nonsense" | "replaced"
 *   | "version"}} Dismissed
 * @typedef {{type: "endmatch"}} EndMatch
 * @typedef {["end"]} EndedEarly
 * @typedef {{host: string, port: number, web_port?: number | null}} Endpoint
 * @typedef {{type: "epoch", table: string, epoch: number, gathering?: boolean, place?: number, host?: string,
 *   match?: string, matches?: number}} Epoch
 * @typedef {{seat: number, kind: string, label?: string, card?: string | null, space?: number | null,
 *   completed?: number[], lost_draws?: number[], reshuffled?: boolean, message?: Message | null,
 *   taker?: number | null, laid?: string[]}} Event
 * @typedef {{type: "fetch", link: string, first: number}} Fetch
 * @typedef {{type: "fetched", first: number, entries: (Dealt | Moved | TakenBack | EndedEarly)[]}} Fetched
 * @typedef {{type: "fillseats"}} FillSeats
 * @typedef {{heading: Message, podium: Standing[], move?: Event | null, move_text?: Message | null,
 *   highlights?: Highlight[]}} Finale
 * @typedef {{verdict: "bad" | "good" | "open", text: Message}} Finding
 * @typedef {{type: "givecode", code?: string}} GiveCode
 * @typedef {{type: "giveseat", seat: number, watcher: string}} GiveSeat
 * @typedef {{type: "goon"}} GoOn
 * @typedef {{seat: number, cards: HeldCard[], choices: Choice[], secrets?: Secret[]}} Hand
 * @typedef {{task?: Message | null, advice?: Message | null, secret?: Message | null}} HandCaptions
 * @typedef {{type: "handlead", name: string}} HandLead
 * @typedef {{table: TableData, sealed_seed: string, whole_key?: boolean}} HandoverData
 * @typedef {{card: string, dead?: boolean, note?: string, why_not?: string, note_message?: Message | null,
 *   why_not_message?: Message | null, tag?: Message | null}} HeldCard
 * @typedef {{type: "hello", link: string, name: string, role?: "player" | "screen" | "watcher",
 *   frontend?: "page" | "program" | "window", table?: string | null, epoch?: number, returning?: boolean,
 *   surrendered?: string | null, seen?: Mark | null, look?: Look | null}} Hello
 * @typedef {{title: Message, text: Message, seat?: number | null}} Highlight
 * @typedef {{type: "hint", prompt: string, text: string, why?: Message | null}} Hint
 * @typedef {{reason: "absent" | "gathering" | "paused" | "stranded" | "take_back" | "talk", heading: Message,
 *   text: Message}} HoldInfo
 * @typedef {{type: "insist"}} Insist
 * @typedef {{card: string, points: number, held_up?: boolean}} LeftCard
 * @typedef {{cards: LeftCard[], score: Message, note?: Message | null, total?: Message | null,
 *   rank?: number}} LeftHand
 * @typedef {{title: Message, text: Message}} Lesson
 * @typedef {{settings: SettingInfo[], waiting: Message, objection?: Message | null,
 *   house?: SettingInfo[]}} LobbyInfo
 * @typedef {{protocol: number, token: string, code?: string, tab?: string, patches?: boolean}} Login
 * @typedef {{character: string, colour: string}} Look
 * @typedef {{type: "lost", link: string, moved_to?: Endpoint | null}} Lost
 * @typedef {{match: string, place: number, digest: string}} Mark
 * @typedef {{id: string, game: string, players: string[], options: {[key: string]: number | boolean | string
 *   | null}}} MatchHeader
 * @typedef {{id: string, players: string[], commitment: string, public: SevensPublic | SequencePublic,
 *   seed?: string | null, ended_early?: boolean, movers?: ("clock" | "player" | "referee" | "stand_in")[],
 *   mark?: Mark | null, provisional?: boolean, earlier?: Event[], taken_back?: TakeBackInfo | null,
 *   captions?: Captions | null, call_outs?: CallOut[], reveal?: Reveal | null, finale?: Finale
 *   | null}} MatchInfo
 * @typedef {{id: string, name: string, role: "player" | "screen" | "watcher", frontend: "page" | "program"
 *   | "window", level?: "easy" | "expert" | "normal" | "random" | null, wins?: number, made?: string,
 *   offer?: Endpoint | null, goodbye?: "closed" | "left" | null, namesake?: string, former_ids?: string[],
 *   read?: number, look?: Look | null, hints?: boolean}} Member
 * @typedef {{heading: Message, keys: string[], final?: boolean}} MenuGroup
 * @typedef {{id: string, args?: {[key: string]: string | number | string[] | Message}, plural?: string
 *   | null}} Message
 * @typedef {["move", number, string, ("clock" | "player" | "referee" | "stand_in")?, string?]} Moved
 * @typedef {{type: "nextround"}} NextRound
 * @typedef {{key: string, text: Message, choices?: OrderChoice[]}} Note
 * @typedef {{type: "notice", message: Message}} Notice
 * @typedef {{type: "nudge"}} Nudge
 * @typedef {{order: Ready | AskHint | CallTalk | RuleOnTalk | Insist | Rename | ChangeLook | React | Sit
 *   | Stand | Dismiss | ClaimSeat | RuleOnClaim | GiveCode | TakeBack | RuleOnTakeBack | HandLead | TakeLead
 *   | BecomeScreen | ChooseGame | SetHints | SetTurnTime | SetTakeBacks | SetPace | AllowHints | SetReactions
 *   | AddBot | FillSeats | SeatBot | GiveSeat | Remove | SwapSeats | ShuffleSeats | Start | NextRound | Pause
 *   | GoOn | StopForTonight | EndMatch | ToLobby | ShowAddress, label: string | Message, chosen?: boolean,
 *   note?: Message | null, refusal?: Message | null}} OrderChoice
 * @typedef {{locale: string, plural_forms: {[key: string]: number},
 *   forms: {[key: string]: string[]}}} PageCatalogue
 * @typedef {{type: "pause", on: boolean}} Pause
 * @typedef {{type: "ping", link: string, run: string, revision: number, have?: number, offer?: Endpoint
 *   | null, lacking?: Proof | null}} Ping
 * @typedef {{type: "play", id: string, prompt: string, text: string}} Play
 * @typedef {{type: "pong", link: string}} Pong
 * @typedef {{type: "probe", table: string, epoch: number, port: number}} Probe
 * @typedef {{type: "promise", proposal: string}} Promise
 * @typedef {{mark: Mark, epoch: number, seating: number, seats: SeatHolder[], signature?: string}} Proof
 * @typedef {{type: "proposal", id: string, plan: string, match: string, place: number, entry: Dealt | Moved
 *   | TakenBack | EndedEarly}} Proposal
 * @typedef {{type: "react", reaction?: string}} React
 * @typedef {{type: "reaction", name: string, reaction: string, seat?: number | null}} Reaction
 * @typedef {{type: "ready"}} Ready
 * @typedef {{type: "refused", link: string, reason: "closed" | "code" | "full" | "nonsense" | "removed"
 *   | "stopped" | "under_way" | "unreachable" | "version", message: Message}} Refused
 * @typedef {{type: "rejected", id: string, reason: "held" | "illegal" | "out_of_turn" | "repeated" | "stale",
 *   message: Message}} Rejected
 * @typedef {{type: "remove", name: string}} Remove
 * @typedef {{type: "rename", name: string}} Rename
 * @typedef {{hands: LeftHand[], heading: Message, remark?: Message | null, seat?: number | null,
 *   round?: Message | null}} Reveal
 * @typedef {{table: string, epoch: number, host_name: string, phase: "lobby" | "playing" | "results",
 *   settings: Settings, seats: SeatInfo[], title?: Message | null, leader?: string | null,
 *   watchers?: WatcherInfo[], match?: MatchInfo | null, lobby?: LobbyInfo | null, rules?: RulesInfo | null,
 *   seeded?: boolean, hold?: HoldInfo | null, succession?: Succession | null, turn_left?: number | null,
 *   away_left?: number | null, warning?: Message | null, code?: string, address?: Endpoint | null,
 *   addresses?: string[], offline?: boolean, heir?: Endpoint | null, fallbacks?: Endpoint[]}} Room
 * @typedef {{type: "ruleonclaim", claimant: string, seat: number, allowed: boolean}} RuleOnClaim
 * @typedef {{type: "ruleontakeback", turn: number, allowed: boolean}} RuleOnTakeBack
 * @typedef {{type: "ruleontalk", upheld: boolean}} RuleOnTalk
 * @typedef {{title: Message, lessons: string[], lines?: Message[]}} RulesInfo
 * @typedef {{type: "seatbot", seat: number, level: "easy" | "expert" | "normal" | "random"}} SeatBot
 * @typedef {[string, string, ("page" | "program" | "window"), ("easy" | "expert" | "normal" | "random"
 *   | null), boolean]} SeatHolder
 * @typedef {{name: string, frontend: "page" | "program" | "window", team?: number | null, level?: "easy"
 *   | "expert" | "normal" | "random" | null, connected?: boolean, stand_in?: boolean, ready?: boolean,
 *   leads?: boolean, wins?: number, has_left?: boolean, look?: Look, hints?: boolean}} SeatInfo
 * @typedef {{number: number, seat: number, kind: string, card: string, taker?: number | null}} Secret
 * @typedef {{game: "sequence", options: {[key: string]: number | boolean | string | null},
 *   hand_sizes: number[], teams: number[], dealer: number, turn: number | null, next: number | null,
 *   blocking: number[], may_be_called: number[], move_count: number, recent: Event[],
 *   between_rounds: boolean, finished: boolean, winners: number[], layout: (string | "**")[], chips: string,
 *   sequences: number[][][], sequences_to_win: number, chips_left: number[], pile: number,
 *   discards: string[], last_discards: (string | null)[], owed_draws: number[], owed_discards: number[],
 *   traded: boolean, idle_passes: number, locked?: number[]}} SequencePublic
 * @typedef {{type: "sethints", on: boolean}} SetHints
 * @typedef {{type: "setpace", seconds: number}} SetPace
 * @typedef {{type: "setreactions", on: boolean}} SetReactions
 * @typedef {{type: "settakebacks", on: boolean}} SetTakeBacks
 * @typedef {{type: "setturntime", seconds: number | null}} SetTurnTime
 * @typedef {{key: string, label: Message, value: Message, note?: Message | null}} SettingInfo
 * @typedef {{game: string, options?: {[key: string]: number | boolean | string | null}, seats?: number
 *   | null, level?: "easy" | "expert" | "normal" | "random", hints?: boolean | null, turn_time?: number
 *   | null, away?: number, pace?: number, playouts?: number | null, one_match?: boolean,
 *   away_was_given?: boolean, other_options?: {[key: string]: {[key: string]: number | boolean | string
 *   | null}}, take_backs?: boolean, reactions?: boolean, team_reactions?: boolean}} Settings
 * @typedef {{game: "sevens", options: {[key: string]: number | boolean | string | null},
 *   hand_sizes: number[], teams: number[], dealer: number, turn: number | null, next: number | null,
 *   blocking: number[], may_be_called: number[], move_count: number, recent: Event[],
 *   between_rounds: boolean, finished: boolean, winners: number[], rows: string[][], playable: string[],
 *   round: number, round_moves: [number, string][], round_scores: number[][], scores: number[],
 *   passes?: number[], passes_left?: number[], put_out?: number[], stranded?: string[], covered?: number[],
 *   taker?: number | null, again?: boolean, pot?: number | null, places?: (number | null)[],
 *   round_winners?: number[], counted?: string[][]}} SevensPublic
 * @typedef {{plan: string, value: string}} Share
 * @typedef {{type: "showaddress", host: string}} ShowAddress
 * @typedef {{type: "shuffleseats"}} ShuffleSeats
 * @typedef {{type: "sit"}} Sit
 * @typedef {{type: "stand"}} Stand
 * @typedef {{place: number, seats: number[], name: Message, score: number, score_text: Message, team?: number
 *   | null}} Standing
 * @typedef {{type: "start"}} Start
 * @typedef {{type: "state", link: string, run: string, revision: number, room: Room, you: You, tail?: Tail
 *   | null, share?: Share | null, handover?: HandoverData | null}} State
 * @typedef {{type: "stopfortonight"}} StopForTonight
 * @typedef {{outlives: boolean, text: Message, successor: string | null}} Succession
 * @typedef {{type: "surrender", plan: string, share: string}} Surrender
 * @typedef {{type: "swapseats", first: number, second: number}} SwapSeats
 * @typedef {{id: string, settings: Settings, host: string, host_name: string, leader?: string | null,
 *   epoch?: number, phase?: "lobby" | "playing" | "results", members?: Member[], seats?: string[],
 *   match?: MatchHeader | null, matches?: number, seeded?: boolean, paused?: boolean, removed?: string[],
 *   former_hosts?: Endpoint[], seating?: number, gathering?: boolean, resumed?: boolean}} TableData
 * @typedef {{first: number, entries: (Dealt | Moved | TakenBack | EndedEarly)[], proof?: Proof | null,
 *   opened?: {[key: string]: string}}} Tail
 * @typedef {{type: "takeback", turn: number}} TakeBack
 * @typedef {{place: number, seat: number, events: Event[], text: Message}} TakeBackInfo
 * @typedef {{type: "takelead"}} TakeLead
 * @typedef {["back", number]} TakenBack
 * @typedef {{type: "tolobby"}} ToLobby
 * @typedef {{name: string, role: "player" | "screen" | "watcher", frontend: "page" | "program" | "window",
 *   look?: Look | null}} WatcherInfo
 * @typedef {{name: string, seat?: number | null, hand?: Hand | null, prompt?: string | null, made?: string,
 *   orders?: AllowedOrder[], notes?: Note[], role?: "player" | "screen" | "watcher", hosts?: boolean,
 *   moves_since?: number, qr?: string[], captions?: HandCaptions | null, help?: ConnectionHelp | null}} You
 */

export {};

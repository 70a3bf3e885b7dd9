openapi: 3.1.0
info:
  title: Underboss
  version: 1.2.0
  description: |
    The API of `underboss serve`. It serves only matches that were made through it.

    Games count from 1. `ply` is the number of moves made in a game. A seat is an index into a
    match's `players`, and a mob is a letter; the seats swap mobs `a` and `b` from game to game.

    An unlisted match is found only with one of its tokens, or with `?key=KEY`. Otherwise every route
    answers 404. A POST that answers with a Match gives only its Summary to `Prefer: return=minimal`.

    A body may hold only the keys that are listed for it.

    Any route can also answer 400 (malformed), 403 (a foreign Host or Origin), 405, 408, 413,
    415 (a POST that is not `application/json`), 429, 500 or 503. hosting.md gives the limits.
servers:
  - url: http://127.0.0.1:8080
paths:
  /api/matches:
    post:
      summary: Start a match
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [players]
              additionalProperties: false
              properties:
                players:
                  description: |
                    Each is `{name}` for a person or `{level}` for the computer, from 1 to 6 in
                    tenths; or else text, which is a name unless it is `computer` or `computer:LEVEL`. At least one
                    is a person. One may be `{invite: true}`: its token is then an invitation.
                  type: array
                  items: { type: [object, string] }
                  minItems: 2
                  maxItems: 2
                best_of: { type: integer, minimum: 1, maximum: 99, default: 1 }
                deal: { type: integer, minimum: 0, maximum: 4294967295, description: Random by default. }
                from: { type: string, description: A position at which every game starts. }
                clock: { type: object, description: "{seconds, increment}: from 1 to 86400, and up to 3600." }
                unlisted: { type: boolean }
      responses:
        "201":
          description: The tokens. Only an invitation is ever told again. A computer's is null.
          content:
            application/json:
              schema:
                properties:
                  id: { type: integer }
                  key: { type: string, description: Only for an unlisted match. }
                  tokens: { type: array, items: { type: [string, "null"] } }
        "400": { $ref: "#/components/responses/Error" }
        "422": { $ref: "#/components/responses/Error", description: The players are not allowed. }
        "429": { $ref: "#/components/responses/Error", description: Too many new matches. }
    get:
      summary: Look up several matches
      parameters:
        - name: ids
          in: query
          explode: false
          description: Each is ID, or ID.KEY for an unlisted match.
          schema: { type: array, maxItems: 100 }
      responses:
        "200":
          description: Those that exist, in the order asked for.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                    - $ref: "#/components/schemas/Summary"
                    - $ref: "#/components/schemas/Damaged"
  /api/matches/{id}:
    parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/Key"]
    get:
      summary: Read a match
      responses:
        "200": { $ref: "#/components/responses/Match" }
        "404": { $ref: "#/components/responses/Error" }
    delete:
      summary: Ask for a match to be deleted
      security: [seat: []]
      responses:
        "200": { $ref: "#/components/responses/Deletion", description: Every person in it has asked. }
        "202": { $ref: "#/components/responses/Deletion", description: The other person has not. }
        "401": { $ref: "#/components/responses/Error" }
        "404": { $ref: "#/components/responses/Error" }
  /api/matches/{id}/seat:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: Find the seat of a token
      security: [seat: []]
      responses:
        "200":
          description: The seat.
          content:
            application/json:
              schema:
                properties:
                  seat: { enum: [0, 1] }
                  invitation: { const: true, description: The token is an invitation. }
                  friend_invitation: { type: string, description: "The other seat's invitation, until it is used." }
                  key: { type: string }
        "401": { $ref: "#/components/responses/Error" }
        "404": { $ref: "#/components/responses/Error" }
  /api/matches/{id}/events:
    parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/Key"]
    get:
      summary: Watch a match
      responses:
        "200":
          description: |
            Server-sent events. An unnamed one holds the Match, at once and at each change. `ping`
            comes at least every 15 seconds. `deleted` ends the stream. Both have `{}` as data.
          content:
            text/event-stream: {}
        "404": { $ref: "#/components/responses/Error" }
  /api/matches/{id}/moves:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Make a move
      security: [seat: []]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Turn"
              required: [move]
              properties: { move: { type: string, examples: ["attack:c"] } }
      responses:
        "200": { $ref: "#/components/responses/Match", description: The move is on disk. }
        "401": { $ref: "#/components/responses/Error" }
        "403": { $ref: "#/components/responses/Error", description: It is the other seat's turn. }
        "404": { $ref: "#/components/responses/Error" }
        "409": { $ref: "#/components/responses/Error", description: The game or ply is stale. }
        "422": { $ref: "#/components/responses/Error", description: The move is not legal. }
  /api/matches/{id}/takeback:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Ask to take back the seat's last move and any reply, or agree to that
      security: [seat: []]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Turn"
              properties:
                moves: { enum: [1, 2], description: "How many you mean to undo. With it, asking cannot be taken for agreeing, nor agreeing for asking." }
      responses:
        "200": { $ref: "#/components/responses/Match" }
        "202": { $ref: "#/components/responses/Match", description: The other person has yet to agree. }
        "401": { $ref: "#/components/responses/Error" }
        "404": { $ref: "#/components/responses/Error" }
        "409": { $ref: "#/components/responses/Error", description: "The turn is stale, or the takeback would not undo that many `moves`." }
        "422": { $ref: "#/components/responses/Error", description: The seat has made no move in this game. }
    delete:
      summary: Withdraw or decline a takeback
      security: [seat: []]
      responses:
        "200": { $ref: "#/components/responses/Match" }
        "401": { $ref: "#/components/responses/Error" }
        "404": { $ref: "#/components/responses/Error" }
  /api/matches/{id}/rematch-request:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Offer a rematch, or accept one
      security: [seat: []]
      requestBody: { $ref: "#/components/requestBodies/Empty" }
      responses:
        "200": { $ref: "#/components/responses/Match", description: Its `rematch` is the new match. }
        "202": { $ref: "#/components/responses/Match", description: The other person has yet to accept. }
        "401": { $ref: "#/components/responses/Error" }
        "404": { $ref: "#/components/responses/Error" }
        "409": { $ref: "#/components/responses/Error", description: The match is not over. }
    delete:
      summary: Withdraw or decline a rematch
      security: [seat: []]
      responses:
        "200": { $ref: "#/components/responses/Match" }
        "401": { $ref: "#/components/responses/Error" }
        "404": { $ref: "#/components/responses/Error" }
  /api/matches/{id}/delete-request:
    parameters: [$ref: "#/components/parameters/Id"]
    delete:
      summary: Withdraw or decline a request to delete the match
      security: [seat: []]
      responses:
        "200": { $ref: "#/components/responses/Match" }
        "401": { $ref: "#/components/responses/Error" }
        "404": { $ref: "#/components/responses/Error" }
  /api/matches/{id}/join:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Take a seat with its invitation, which then stops working
      security: [seat: []]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [name, token]
              properties:
                name: { type: string }
                token: { type: string, description: "32 random hexadecimal digits in either case, to be the seat's token. The client makes it, so that a lost answer loses no seat." }
      responses:
        "200": { $ref: "#/components/responses/Match" }
        "401": { $ref: "#/components/responses/Error" }
        "404": { $ref: "#/components/responses/Error" }
        "409": { $ref: "#/components/responses/Error", description: The token is no invitation. }
        "422": { $ref: "#/components/responses/Error", description: The name is not allowed. }
  /api/matches/{id}/live:
    parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/Key"]
    get:
      summary: See all that a page shows of a match now. With a token, the seat counts as present.
      responses:
        "200":
          description: Its Summary, and these. Its size does not grow with the match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Summary"
                properties:
                  present: { type: array, items: { type: boolean }, description: By seat. }
                  running_time: { type: [integer, "null"], description: "The mover's milliseconds, if their clock runs." }
                  board: { $ref: "#/components/schemas/Board", description: "With two moves of `history`, and `moves` only for a token." }
        "404": { $ref: "#/components/responses/Error" }
  /api/matches/{id}/live/events:
    parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/Key"]
    get:
      summary: Follow that
      responses:
        "200":
          description: Server-sent events, as for `events`, but each holds what `live` gives.
          content:
            text/event-stream: {}
        "404": { $ref: "#/components/responses/Error" }
  /api/matches/{id}/resign:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Give up a game, on either seat's turn
      security: [seat: []]
      requestBody:
        required: true
        content:
          application/json:
            schema: { required: [game], properties: { game: { type: integer } } }
      responses:
        "200": { $ref: "#/components/responses/Match" }
        "401": { $ref: "#/components/responses/Error" }
        "404": { $ref: "#/components/responses/Error" }
        "409": { $ref: "#/components/responses/Error", description: That game is not being played. }
  /api/matches/{id}/rematch:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Play again, with the same seats, tokens and rules, on a fresh deal
      security: [seat: []]
      requestBody: { $ref: "#/components/requestBodies/Empty" }
      responses:
        "200": { $ref: "#/components/responses/Rematch", description: It had already been started. }
        "201": { $ref: "#/components/responses/Rematch" }
        "401": { $ref: "#/components/responses/Error" }
        "404": { $ref: "#/components/responses/Error" }
        "409": { $ref: "#/components/responses/Error", description: The match is not over. }
  /api/matches/{id}/hint:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Ask for a good move against the computer
      security: [seat: []]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Turn" }
      responses:
        "200":
          description: What `underboss hint --json` prints. The game's record then shows the hint.
          content:
            application/json:
              schema:
                properties:
                  move: { type: string }
                  label: { type: string }
                  theme: { type: string }
                  headline: { type: string, description: At most 25 words. }
                  stake: { $ref: "#/components/schemas/Stake" }
                  show: { $ref: "#/components/schemas/Scenes" }
                  reason: { type: string }
                  line: { type: array, description: "The likely moves from here, starting with `move`." }
                  other_line: { type: array, description: The same for the move that the reason sets it against. }
        "401": { $ref: "#/components/responses/Error" }
        "403": { $ref: "#/components/responses/Error", description: The other seat is a person's or is to move. }
        "404": { $ref: "#/components/responses/Error" }
        "409": { $ref: "#/components/responses/Error", description: "The turn is stale, or a move was made during the search." }
        "503": { $ref: "#/components/responses/Error", description: Too many hints are waiting. }
  /api/matches/{id}/games/{game}/board:
    parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/Game", $ref: "#/components/parameters/Key"]
    get:
      summary: See the board, in play or in a replay
      parameters:
        - { name: ply, in: query, description: The last by default., schema: { type: integer } }
        - { name: then, in: query, description: "Moves to play from there, with spaces between.", schema: { type: string } }
        - { name: lessons, in: query, description: "With any value or none, adds `lessons`.", schema: { type: string } }
      responses:
        "200":
          description: The board after that many moves.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Board" }
        "404": { $ref: "#/components/responses/Error", description: "No such match, game or ply." }
        "422": { $ref: "#/components/responses/Error", description: A move of `then` is not legal. }
  /api/matches/{id}/games/{game}/review:
    parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/Game", $ref: "#/components/parameters/Key"]
    get:
      summary: Review a finished game, which takes some seconds
      parameters:
        - { name: level, in: query, description: The level that a person in it plays evenly with., schema: { type: number } }
        - { name: quick, in: query, description: "With any value or none, a rougher review will do.", schema: { type: string } }
      responses:
        "200":
          description: What `underboss review ID --game G --json` prints.
          content:
            application/json:
              schema:
                properties:
                  id: { type: integer }
                  game: { type: integer }
                  first: { enum: [0, 1], description: The seat with mob a. }
                  first_ply: { type: integer, description: The ply at which the game started. }
                  levels: { type: array, description: The levels that the chances assume for mobs a and b. }
                  chances: { type: array, description: "Mob a's, at the start and after each move." }
                  margins: { type: array, description: "Mob a's expected lead in points at the end, likewise." }
                  wipe_outs: { type: array, description: Whether each margin stands for a wipe-out. }
                  refined: { type: boolean, description: Only with `quick`. False for a rough review. }
                  summary: { type: [string, "null"], description: How the game was lost. }
                  turning_point: { type: [integer, "null"], description: The ply of one of `mistakes`. }
                  won_by: { type: [string, "null"], description: "The winner's best gains, in words." }
                  moves: { type: array, description: "{ply, week, player, move, best, chance_before, chance_after, points_lost, grade}" }
                  mistakes: { type: array, description: "The costliest moves first. Each adds {headline, theme, stake, show, missed_win, reason, move_label, best_label, line, played_line, threat}." }
        "404": { $ref: "#/components/responses/Error" }
        "409": { $ref: "#/components/responses/Error", description: The game is not over. }
        "503": { $ref: "#/components/responses/Error", description: Too many reviews are waiting. }
  /api/matches/{id}/games/{game}/trial:
    parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/Game", $ref: "#/components/parameters/Key"]
    get:
      summary: Weigh another move in a finished game
      parameters:
        - { name: ply, in: query, required: true, schema: { type: integer } }
        - { name: move, in: query, required: true, schema: { type: string } }
      responses:
        "200":
          description: How it compares with the move that was played.
          content:
            application/json:
              schema:
                properties:
                  result: { enum: [worse, same, better, best] }
                  points_lost: { type: number, description: Beside the best move. }
                  headline: { type: string, description: At most 25 words. }
                  stake: { $ref: "#/components/schemas/Stake" }
                  show: { $ref: "#/components/schemas/Scenes" }
                  verdict: { type: string }
                  line: { type: array, items: { type: string } }
        "404": { $ref: "#/components/responses/Error" }
        "409": { $ref: "#/components/responses/Error", description: The game is not over. }
        "422": { $ref: "#/components/responses/Error", description: The move is not legal there. }
  /api/puzzles/{seed}:
    parameters:
      - { name: seed, in: path, required: true, schema: { type: integer } }
    get:
      summary: Set a puzzle, and judge the solver's moves
      parameters:
        - { name: moves, in: query, description: "The solver's own, with spaces between.", schema: { type: string } }
        - { name: then, in: query, description: "More moves by both sides, which only change `board`.", schema: { type: string } }
      responses:
        "200":
          description: What `underboss puzzle --json` prints, and the state of the solving.
          content:
            application/json:
              schema:
                properties:
                  seed: { type: integer }
                  position: { type: string }
                  goal: { enum: [win, gang] }
                  gang: { type: [string, "null"] }
                  last_week: { type: integer }
                  task: { type: string }
                  solutions: { type: array, items: { type: string } }
                  right: { type: boolean, description: "False if a move lets the goal slip. It is then not played." }
                  solved: { type: boolean }
                  headline: { type: string, description: At most 25 words. Empty before the first move. }
                  stake: { $ref: "#/components/schemas/Stake" }
                  show: { $ref: "#/components/schemas/Scenes", description: "From the start once it is solved, and otherwise from `board`." }
                  verdict: { type: string }
                  next: { type: [string, "null"], description: A right move from here. }
                  board: { $ref: "#/components/schemas/Board" }
        "422": { $ref: "#/components/responses/Error", description: A move is not legal. }
  /api/record:
    get:
      summary: Add up a person's games against the computer
      parameters:
        - { name: ids, in: query, explode: false, description: The oldest first., schema: { type: array, maxItems: 100 } }
      responses:
        "200":
          description: What `underboss record --json` prints, without a name.
          content:
            application/json:
              schema:
                properties:
                  levels: { type: array, description: "{level, won, lost, won_with_help, text}" }
                  rated_games: { type: integer }
                  next_level: { type: number }
  /api/record/theme:
    get:
      summary: Find the commonest theme of a person's mistakes in their last ten games against the computer
      parameters:
        - { name: ids, in: query, explode: false, description: The oldest first., schema: { type: array, maxItems: 100 } }
      responses:
        "200":
          description: Both keys are null if there were no mistakes.
          content:
            application/json:
              schema:
                properties:
                  theme: { type: [string, "null"] }
                  theme_text: { type: [string, "null"] }
        "503": { $ref: "#/components/responses/Error", description: Too many reviews are waiting. }
  /api/matches/{id}/rules:
    parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/Key"]
    get:
      summary: Read the rules of a match
      responses:
        "200": { $ref: "#/components/responses/Guide" }
        "404": { $ref: "#/components/responses/Error" }
  /api/address:
    get:
      summary: Find where other machines reach this server
      responses:
        "200":
          description: The address, which is null if they cannot.
          content:
            application/json:
              schema: { properties: { url: { type: [string, "null"] } } }
  /api/qr:
    post:
      summary: Draw a QR code
      requestBody:
        required: true
        content:
          application/json:
            schema: { required: [text], properties: { text: { type: string, description: From 1 to 400 bytes. } } }
      responses:
        "200":
          description: The code. The static program gives no rows.
          content:
            application/json:
              schema: { properties: { rows: { type: array, items: { type: string }, description: 1 is dark and 0 is light. } } }
        "400": { $ref: "#/components/responses/Error" }
  /api/rules:
    get:
      summary: Read the rules for new matches
      responses:
        "200": { $ref: "#/components/responses/Guide" }
  /api/rules/standard:
    get:
      summary: Read the standard rules, which puzzles follow even where matches are of a variant
      responses:
        "200": { $ref: "#/components/responses/Guide" }
  /{file}:
    parameters:
      - { name: file, in: path, required: true, schema: { type: string } }
    get:
      summary: Fetch a file of the page; `/` is `index.html`
      responses:
        "200": { description: The file. }
        "404": { $ref: "#/components/responses/Error" }
  /{folder}/{file}:
    parameters:
      - { name: folder, in: path, required: true, schema: { type: string } }
      - { name: file, in: path, required: true, schema: { type: string } }
    get:
      summary: Fetch one of the page's scripts or style sheets
      responses:
        "200": { description: The file. }
        "404": { $ref: "#/components/responses/Error" }
components:
  securitySchemes:
    seat: { type: http, scheme: bearer, description: The token of a seat in that match. }
  parameters:
    Id: { name: id, in: path, required: true, schema: { type: integer } }
    Key: { name: key, in: query, description: That of an unlisted match., schema: { type: string } }
    Game: { name: game, in: path, required: true, schema: { type: integer, minimum: 1 } }
  requestBodies:
    Empty:
      required: true
      content:
        application/json:
          schema: { type: object, additionalProperties: false }
  responses:
    Error:
      description: What was wrong, in words for a person.
      content:
        application/json:
          schema: { properties: { error: { type: string } } }
    Match:
      description: The match.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Match" }
    Rematch:
      description: The new match.
      content:
        application/json:
          schema: { properties: { id: { type: integer } } }
    Deletion:
      description: Whether the match is gone.
      content:
        application/json:
          schema: { properties: { deleted: { type: boolean } } }
    Guide:
      description: How to play, in order. Only a term has a name.
      content:
        application/json:
          schema:
            properties:
              guide:
                type: array
                items:
                  properties:
                    part: { enum: [heading, paragraph, term] }
                    name: { type: string }
                    label: { type: string, description: The name as a button has it. }
                    words: { type: string }
  schemas:
    Turn:
      required: [game, ply]
      properties:
        game: { type: integer }
        ply: { type: integer }
        revision: { type: integer, description: "The match's. With it, a request made before a takeback is stale." }
    Stake:
      description: What a headline is about, for marking on the board.
      properties:
        mobs: { type: array, items: { type: string } }
        city: { type: [integer, "null"] }
    Scenes:
      type: array
      description: The boards that show a headline's point, in order.
      items:
        properties:
          title: { type: string }
          caption: { type: string }
          moves: { type: array, description: "The moves that lead to this board, for the parameter `then`." }
          lead: { type: [number, "null"], description: The first mover's expected lead at the end of this line. }
          wipe_out: { type: boolean, description: Whether that lead stands for a wipe-out. }
          outcome: { type: [string, "null"], description: "That lead in words, in the last scene of a line." }
    Summary:
      required: [players]
      properties:
        id: { type: integer }
        best_of: { type: integer }
        deal: { type: integer }
        from: { type: string, description: Only if it was made with one. }
        clock: { type: object, description: Only if it was made with one. }
        players: { type: array, description: "{name, score, level}; a person's level is null. A level between two is rounded down, and adds `exact_level`." }
        finished: { type: boolean }
        leader: { enum: [0, 1, null] }
        game: { type: integer }
        ply: { type: integer }
        to_move: { enum: [0, 1, null] }
        revision: { type: integer, description: "It rises with each move, takeback and ending." }
        rematch: { type: [integer, "null"], description: Its id. }
        invited: { enum: [0, 1, null], description: The seat that waits for a friend. }
        delete_requests: { type: array, items: { type: boolean }, description: By seat. These three lapse with further play. }
        rematch_requests: { type: array, items: { type: boolean } }
        takeback_requests: { type: array, items: { type: boolean } }
        takeback_moves: { type: array, items: { enum: [0, 1, 2] }, description: By seat. How many moves its takeback would undo. }
        declined:
          description: By seat, whether its request was declined. That lasts until the seat withdraws it, somebody asks again, or play goes on.
          type: object
          properties:
            delete: { type: array, items: { type: boolean } }
            rematch: { type: array, items: { type: boolean } }
            takeback: { type: array, items: { type: boolean } }
    Damaged:
      description: A match that is garbled, or has newer rules. It can only be deleted.
      required: [damaged]
      properties:
        id: { type: integer }
        damaged: { const: true }
        reason: { type: string }
    Match:
      $ref: "#/components/schemas/Summary"
      properties:
        games: { type: array, description: "{start, first, moves, winner, ending}, any `hints` and `takebacks` as lists of plies, and with a clock the `times` left after each move, in milliseconds" }
        position: { type: string }
        legal: { type: array, items: { type: string } }
    Board:
      properties:
        game: { type: integer }
        ply: { type: integer }
        first_ply: { type: integer, description: Where the game started. }
        plies: { type: integer, description: How far it has come. }
        week: { type: integer }
        weeks: { type: integer }
        weeks_left: { type: integer }
        position: { type: string }
        to_move: { enum: [a, b, null] }
        winner: { enum: [a, b, null], description: Only at the end of a finished game. }
        result: { type: [string, "null"], description: The same in words. }
        danger: { type: [string, "null"], description: That the rival can wipe the mover out next move. }
        crew_limit: { type: integer }
        hunger_limit: { type: integer }
        wealth_per_point: { type: integer }
        wage: { type: integer }
        players: { type: array, description: "By mob: {mob, seat, name, level, time, strength, money, score, score_with_bonus, weapons}" }
        mobs: { type: array, items: { $ref: "#/components/schemas/Mob" } }
        cities: { type: array, description: "{number, name, value, owner}" }
        menu: { type: array, description: "{name, kind, price, strength, text}" }
        weapons: { type: array, description: "{name, price, effect, text, owner}" }
        moves:
          description: Every move of the rules, legal or not. Empty when nobody is to move.
          type: array
          items: { $ref: "#/components/schemas/Move" }
        lessons: { type: array, description: "Only if asked for. The guided game's lessons for the mover: {title, area, text, move}" }
        history: { type: array, description: "{ply, mob, move, kind, target, label, story, hint, takeback}" }
    Mob:
      properties:
        letter: { type: string }
        name: { type: string }
        boss: { type: object, description: "{name, age}" }
        power: { type: integer }
        wealth: { type: integer }
        brief_wealth: { type: string, description: "Such as \"46k\"." }
        income: { type: integer, description: "0 for a gang, which has no payday." }
        hot: { enum: [attack, steal, null], description: The job that cannot be aimed at it now. }
        members: { type: array, description: "{name, role, age, power}; the last falls next." }
        cities: { type: array, items: { type: integer } }
        wipe_out: { type: [object, "null"], description: "For a living gang, `a` and `b`: {attacks, strength, points, beats, text, clauses}" }
    Move:
      properties:
        move: { type: string }
        kind: { enum: [recruit, promote, attack, steal, conquer, eat, buy, rest] }
        target: { type: [string, "null"], description: What follows the colon. }
        label: { type: string, description: "Such as \"rob the Dock Rats\"." }
        legal: { type: boolean }
        costs: { type: array, description: "The clauses of `cost_text`, each {topic, text}." }
        effects: { type: array, description: "The same for `preview`. A topic is wealth, money, strength, points, power, income, target, fight, weapon or free." }
        cost: { type: [object, "null"], description: "{wealth, money, strength}; null if it has no price." }
        cost_text: { type: [string, "null"] }
        preview: { type: [string, "null"], description: What a legal move would do. }
        brief_cost: { type: [string, "null"], description: "The cost for a small screen, such as \"2 str\"." }
        brief_effect: { type: [string, "null"], description: "The same for a legal move's effect, such as \"+2 pts\"." }
        reason: { type: [string, "null"], description: Why it is not legal. }
        caution: { type: [string, "null"], description: Why a legal move should be confirmed. }
        points: { type: integer }
        loot: { type: integer }
        losing: { type: boolean, description: A legal attack that would lose. }

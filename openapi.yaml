openapi: 3.1.0
info:
  title: gridhop
  version: 0.1.0
  description: |-
    Exact answers to three grid puzzles: a bishop's shortest route, a knight's shortest route, and the least difficulty of a climb. `/route` and its kin take any piece, and `/walk` finds the cheapest way over terrain. To try one, open it below and press Execute.

    A square is `[row, col]`, counted from zero at the top left. On a board it may also be a name, as in chess: the letter is the column, from `a` at the left, and the number is the row, from 1 at the **bottom**. So on an 8×8 board `"a1"` is `[7, 0]` and `"h8"` is `[0, 7]`.

    "There is no route" is an answer, with status 200. In a request, `null` means that the field was left out, and an unknown field is an error. In a response every field is present, and is `null` if it does not apply. A release may add response fields, and values of `code` and `reason`.

    Every response carries `x-request-id`. Every error is `application/problem+json`, including the 404 `not_found` for a path that is not listed here. A request changes nothing, so it is safe to repeat.
servers:
- url: .
  description: this service
tags:
- name: Solve
  description: The best route from a start to a goal. A piece on a board wants the fewest moves. A climber on a wall steps to a foothold directly left or right, or jumps up or down to the nearest one in the column, and wants the highest jump to be as low as it can be.
- name: Maps
  description: The answer for every square at once, from one start. It comes as rows of numbers, with `null` for a square that cannot be reached.
- name: Checks
  description: 'A verdict on a player''s path: whether it is legal, reaches the goal and is as good as any. A wrong move is not an error: the answer names the first one.'
- name: Ranges and tables
  description: Where a piece can get within so many moves, as for a unit's turn, and the fewest moves between many squares.
- name: Walks
  description: The cheapest way over terrain. A piece counts its moves, but a walker pays for each square that it steps onto, so the best walk may be a long way round.
- name: New puzzles
  description: Boards and walls that are made to be as hard as you ask. The same request with the same `seed` gives the same puzzle.
- name: Batch
  description: Many questions in one request. Each entry gets its own answer or its own error, in order.
- name: Judge text
  description: The three puzzles in the plain text of programming judges. Solve an input file, check a program's output, or make a test input.
- name: Pictures
  description: An answer as an SVG image or as text. Put `/draw` before an endpoint's path and send the same request, as the body or in the URL.
- name: Service
  description: 'The service itself: whether it is up, what it has done, and this document.'
paths:
  /bishop:
    post:
      tags:
      - Solve
      summary: The fewest moves of a bishop, and a route
      description: |-
        A bishop slides any distance along a diagonal, as one move. It cannot cross a blocked or an occupied square.

        `moves` is the fewest that reach the goal, and `path` is such a route that looks direct. With no route, `reachable` is false, `reason` says why, and `include_closest` gives the next best thing. The board is 8×8 and empty unless `size`, `grid` or `fen` says otherwise.
      operationId: bishop
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardAnswer'
              example:
                reachable: true
                moves: 2
                path:
                - - 7
                  - 5
                - - 3
                  - 1
                - - 0
                  - 4
                squares:
                - f1
                - b5
                - e8
                route_count: '1'
                reason: null
                closest: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BishopRequest'
            example:
              from: f1
              to: e8
              blocked:
              - f8
              count_routes: true
  /knight:
    post:
      tags:
      - Solve
      summary: The fewest moves of a knight, and a route
      description: |-
        A knight leaps two squares one way and one the other, over anything. `leap` makes it any other leaper.

        `moves` is the fewest that reach the goal, and `path` is such a route that looks direct. With no route, `reachable` is false, `reason` says why, and `include_closest` gives the next best thing. The board is 8×8 and empty unless `size`, `grid` or `fen` says otherwise.
      operationId: knight
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardAnswer'
              example:
                reachable: true
                moves: 4
                path:
                - - 7
                  - 5
                - - 5
                  - 4
                - - 3
                  - 5
                - - 1
                  - 6
                - - 0
                  - 4
                squares:
                - f1
                - e3
                - f5
                - g7
                - e8
                route_count: '16'
                reason: null
                closest: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnightRequest'
            example:
              from: f1
              to: e8
              blocked:
              - f8
              count_routes: true
  /climb:
    post:
      tags:
      - Solve
      summary: The least difficulty of a wall, and a route
      description: |-
        A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the column. A jump's height is the difference in rows.

        `difficulty` is the least, over all routes, of the highest jump. `path` is a route with the fewest moves that needs no higher jump, or none over `max_jump` if that is given, and `crux` is its highest jump. With no route, `reachable` is false and `reason` says why.
      operationId: climb
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClimbAnswer'
              example:
                reachable: true
                difficulty: 2
                moves: 4
                path:
                - - 2
                  - 0
                - - 2
                  - 1
                - - 2
                  - 2
                - - 0
                  - 2
                - - 0
                  - 3
                crux:
                  from:
                  - 2
                  - 2
                  to:
                  - 0
                  - 2
                  height: 2
                route_count: null
                reason: null
                closest: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClimbRequest'
            example:
              grid:
              - '0013'
              - '0000'
              - '2110'
  /route:
    post:
      tags:
      - Solve
      summary: The fewest moves of any piece, and a route
      description: |-
        `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        `moves` is the fewest that reach the goal, and `path` is such a route that looks direct. With no route, `reachable` is false, `reason` says why, and `include_closest` gives the next best thing. The board is 8×8 and empty unless `size`, `grid` or `fen` says otherwise.
      operationId: route
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardAnswer'
              example:
                reachable: true
                moves: 2
                path:
                - - 7
                  - 5
                - - 7
                  - 4
                - - 0
                  - 4
                squares:
                - f1
                - e1
                - e8
                route_count: '1'
                reason: null
                closest: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RouteRequest'
            example:
              from: f1
              to: e8
              blocked:
              - f8
              count_routes: true
              piece: rook
  /bishop/map:
    post:
      tags:
      - Maps
      summary: The fewest moves of a bishop to every square
      description: |-
        A bishop slides any distance along a diagonal, as one move. It cannot cross a blocked or an occupied square.

        `map` has the fewest moves from `from` to each square, row by row, and `null` where there is no route. `farthest` lists the squares that take the most.
      operationId: bishop_map
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MapAnswer'
              example:
                map:
                - - 0
                  - null
                  - 2
                - - null
                  - 1
                  - null
                - - 2
                  - null
                  - null
                max: 2
                farthest:
                - - 0
                  - 2
                - - 2
                  - 0
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BishopMapRequest'
            example:
              grid:
              - '...'
              - '...'
              - ..#
              from:
              - 0
              - 0
  /knight/map:
    post:
      tags:
      - Maps
      summary: The fewest moves of a knight to every square
      description: |-
        A knight leaps two squares one way and one the other, over anything. `leap` makes it any other leaper.

        `map` has the fewest moves from `from` to each square, row by row, and `null` where there is no route. `farthest` lists the squares that take the most.
      operationId: knight_map
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MapAnswer'
              example:
                map:
                - - 0
                  - 3
                  - 2
                - - 3
                  - null
                  - 1
                - - 2
                  - 1
                  - null
                max: 3
                farthest:
                - - 0
                  - 1
                - - 1
                  - 0
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnightMapRequest'
            example:
              grid:
              - '...'
              - '...'
              - ..#
              from:
              - 0
              - 0
  /climb/map:
    post:
      tags:
      - Maps
      summary: The least difficulty to every foothold
      description: |-
        A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the column. A jump's height is the difference in rows.

        `map` has, for each foothold, the lowest jump that a climber must be able to make to get there from the start. Air, and a foothold with no route, are `null`. The wall needs no goal.
      operationId: climb_map
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MapAnswer'
              example:
                map:
                - - null
                  - null
                  - 2
                  - 2
                - - null
                  - null
                  - null
                  - null
                - - 0
                  - 0
                  - 0
                  - null
                max: 2
                farthest:
                - - 0
                  - 2
                - - 0
                  - 3
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClimbMapRequest'
            example:
              grid:
              - '0013'
              - '0000'
              - '2110'
  /route/map:
    post:
      tags:
      - Maps
      summary: The fewest moves of any piece to every square
      description: |-
        `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        `map` has the fewest moves from `from` to each square, row by row, and `null` where there is no route. `farthest` lists the squares that take the most.
      operationId: route_map
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MapAnswer'
              example:
                map:
                - - 0
                  - 1
                  - 1
                - - 1
                  - 2
                  - 2
                - - 1
                  - 2
                  - null
                max: 2
                farthest:
                - - 1
                  - 1
                - - 1
                  - 2
                - - 2
                  - 1
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RouteMapRequest'
            example:
              grid:
              - '...'
              - '...'
              - ..#
              from:
              - 0
              - 0
              piece: rook
  /bishop/check:
    post:
      tags:
      - Checks
      summary: Whether a path of a bishop is legal, complete and optimal
      description: |-
        A bishop slides any distance along a diagonal, as one move. It cannot cross a blocked or an occupied square.

        Judges a player's `path`. It is `legal` if every move is allowed, `complete` if it also reaches the goal, and `optimal` if no route is shorter. `fault` names the first bad square, and with `hint`, `rest` is the best way on.
      operationId: bishop_check
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardCheck'
              example:
                legal: true
                complete: false
                optimal: false
                moves: 1
                fault: null
                best:
                  reachable: true
                  moves: 2
                  path:
                  - - 7
                    - 5
                  - - 3
                    - 1
                  - - 0
                    - 4
                  squares:
                  - f1
                  - b5
                  - e8
                  route_count: null
                  reason: null
                  closest: null
                rest:
                  reachable: true
                  moves: 1
                  path:
                  - - 3
                    - 1
                  - - 0
                    - 4
                  squares:
                  - b5
                  - e8
                  route_count: null
                  reason: null
                  closest: null
                on_track: true
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BishopCheckRequest'
            example:
              from: f1
              to: e8
              path:
              - f1
              - b5
              hint: true
  /knight/check:
    post:
      tags:
      - Checks
      summary: Whether a path of a knight is legal, complete and optimal
      description: |-
        A knight leaps two squares one way and one the other, over anything. `leap` makes it any other leaper.

        Judges a player's `path`. It is `legal` if every move is allowed, `complete` if it also reaches the goal, and `optimal` if no route is shorter. `fault` names the first bad square, and with `hint`, `rest` is the best way on.
      operationId: knight_check
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardCheck'
              example:
                legal: false
                complete: false
                optimal: false
                moves: 1
                fault:
                  index: 1
                  code: illegal_move
                  detail: a knight cannot go from f1 to b5
                best:
                  reachable: true
                  moves: 4
                  path:
                  - - 7
                    - 5
                  - - 5
                    - 4
                  - - 3
                    - 5
                  - - 1
                    - 6
                  - - 0
                    - 4
                  squares:
                  - f1
                  - e3
                  - f5
                  - g7
                  - e8
                  route_count: null
                  reason: null
                  closest: null
                rest: null
                on_track: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnightCheckRequest'
            example:
              from: f1
              to: e8
              path:
              - f1
              - b5
              hint: true
  /climb/check:
    post:
      tags:
      - Checks
      summary: Whether a climb is legal, complete and optimal
      description: |-
        A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the column. A jump's height is the difference in rows.

        Judges a player's `path`. It is `legal` if every move is allowed, `complete` if it also ends on the goal, and `optimal` if its highest jump is no higher than the wall needs. `fault` names the first bad square, and `best` is what `/climb` answers. With `hint`, `rest` is the easiest way on.
      operationId: climb_check
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClimbCheck'
              example:
                legal: true
                complete: false
                optimal: false
                moves: 1
                fault: null
                path_difficulty: 0
                best:
                  reachable: true
                  difficulty: 2
                  moves: 4
                  path:
                  - - 2
                    - 0
                  - - 2
                    - 1
                  - - 2
                    - 2
                  - - 0
                    - 2
                  - - 0
                    - 3
                  crux:
                    from:
                    - 2
                    - 2
                    to:
                    - 0
                    - 2
                    height: 2
                  route_count: null
                  reason: null
                  closest: null
                rest:
                  reachable: true
                  difficulty: 2
                  moves: 3
                  path:
                  - - 2
                    - 1
                  - - 2
                    - 2
                  - - 0
                    - 2
                  - - 0
                    - 3
                  crux:
                    from:
                    - 2
                    - 2
                    to:
                    - 0
                    - 2
                    height: 2
                  route_count: null
                  reason: null
                  closest: null
                on_track: true
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClimbCheckRequest'
            example:
              grid:
              - '0013'
              - '0000'
              - '2110'
              path:
              - - 2
                - 0
              - - 2
                - 1
              hint: true
  /route/check:
    post:
      tags:
      - Checks
      summary: Whether a path of any piece is legal, complete and optimal
      description: |-
        `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        Judges a player's `path`. It is `legal` if every move is allowed, `complete` if it also reaches the goal, and `optimal` if no route is shorter. `fault` names the first bad square, and with `hint`, `rest` is the best way on.
      operationId: route_check
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardCheck'
              example:
                legal: false
                complete: false
                optimal: false
                moves: 1
                fault:
                  index: 1
                  code: illegal_move
                  detail: 'a rook cannot go from f1 to b5: it moves along a row or a column'
                best:
                  reachable: true
                  moves: 2
                  path:
                  - - 7
                    - 5
                  - - 7
                    - 4
                  - - 0
                    - 4
                  squares:
                  - f1
                  - e1
                  - e8
                  route_count: null
                  reason: null
                  closest: null
                rest: null
                on_track: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RouteCheckRequest'
            example:
              from: f1
              to: e8
              path:
              - f1
              - b5
              hint: true
              piece: rook
  /route/range:
    post:
      tags:
      - Ranges and tables
      summary: The squares within so many moves
      description: |-
        `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        Lists where a piece can get to within `max_moves`. `layers[n]` has the squares that take exactly n moves, row by row, so `layers[1]` is its legal moves. It costs the squares that it lists, however large the board is.
      operationId: route_range
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RangeAnswer'
              example:
                layers:
                - - - 7
                    - 0
                - - - 5
                    - 1
                  - - 6
                    - 2
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RouteRangeRequest'
            example:
              piece: knight
              from: a1
              max_moves: 1
  /route/table:
    post:
      tags:
      - Ranges and tables
      summary: The fewest moves from each of some squares to each of others
      description: |-
        `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        `table` has a row for each of `sources` and a column for each of `targets`. An entry is the `moves` that `/route` gives for those two squares, and `null` if there is no route or either is blocked.
      operationId: route_table
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
              example:
                table:
                - - 4
                  - 0
                - - null
                  - null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RouteTableRequest'
            example:
              piece: knight
              size: 3
              sources:
              - - 0
                - 0
              - - 1
                - 1
              targets:
              - - 2
                - 2
              - - 0
                - 0
  /climb/ease:
    post:
      tags:
      - Solve
      summary: The fewest footholds that make a wall easy enough
      description: |-
        A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the column. A jump's height is the difference in rows.

        Finds the fewest squares of air that, as footholds, let a climber reach the goal with no jump over `max_jump`. They come back in `add`, which is empty if the wall is that easy already. `grid` is the wall with them, and `eased` is what `/climb` says of it.
      operationId: climb_ease
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EaseAnswer'
              example:
                difficulty: 2
                add:
                - - 1
                  - 0
                grid:
                - '30'
                - '10'
                - '11'
                - '01'
                - '21'
                eased:
                  reachable: true
                  difficulty: 1
                  moves: 6
                  path:
                  - - 4
                    - 0
                  - - 4
                    - 1
                  - - 3
                    - 1
                  - - 2
                    - 1
                  - - 2
                    - 0
                  - - 1
                    - 0
                  - - 0
                    - 0
                  crux:
                    from:
                    - 4
                    - 1
                    to:
                    - 3
                    - 1
                    height: 1
                  route_count: null
                  reason: null
                  closest: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClimbEaseRequest'
            example:
              grid:
              - '30'
              - '00'
              - '11'
              - '01'
              - '21'
              max_jump: 1
  /route/generate:
    post:
      tags:
      - New puzzles
      summary: A new board that takes a piece so many moves, by one route only
      description: Places obstacles so that the piece has exactly one shortest route, of exactly `moves` moves. `puzzle` is a request for `/route`, and `answer` is what that returns. The same `seed` gives the same board.
      operationId: route_generate
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GeneratedBoard'
              example:
                puzzle:
                  piece: rook
                  grid:
                  - .##...#.
                  - '#..#.##.'
                  - '###.#.#.'
                  - '#....#..'
                  - '#...##..'
                  - .##.....
                  - '....###.'
                  - .#...###
                  from:
                  - 7
                  - 0
                  to:
                  - 6
                  - 7
                answer:
                  reachable: true
                  moves: 5
                  path:
                  - - 7
                    - 0
                  - - 6
                    - 0
                  - - 6
                    - 3
                  - - 5
                    - 3
                  - - 5
                    - 7
                  - - 6
                    - 7
                  squares:
                  - a1
                  - a2
                  - d2
                  - d3
                  - h3
                  - h2
                  route_count: '1'
                  reason: null
                  closest: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RouteGenerateRequest'
            example:
              piece: rook
              moves: 5
              seed: 1
  /climb/generate:
    post:
      tags:
      - New puzzles
      summary: A new wall of a given difficulty
      description: Makes a wall whose easiest route needs a jump of exactly `difficulty` rows, with its start in the bottom row and its goal in the top one. `puzzle` is a request for `/climb`, and `answer` is what that returns. The same `seed` gives the same wall.
      operationId: climb_generate
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GeneratedWall'
              example:
                puzzle:
                  grid:
                  - '00011130'
                  - '11110000'
                  - '00000111'
                  - '11100000'
                  - '00000000'
                  - '02101100'
                answer:
                  reachable: true
                  difficulty: 2
                  moves: 8
                  path:
                  - - 5
                    - 1
                  - - 3
                    - 1
                  - - 1
                    - 1
                  - - 1
                    - 2
                  - - 1
                    - 3
                  - - 0
                    - 3
                  - - 0
                    - 4
                  - - 0
                    - 5
                  - - 0
                    - 6
                  crux:
                    from:
                    - 5
                    - 1
                    to:
                    - 3
                    - 1
                    height: 2
                  route_count: null
                  reason: null
                  closest: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClimbGenerateRequest'
            example:
              difficulty: 2
              size:
              - 6
              - 8
              seed: 1
  /walk:
    post:
      tags:
      - Walks
      summary: The cheapest walk over terrain with costs
      description: |-
        A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        `cost` is the least of any walk to a goal, and `path` is such a walk that looks direct. With `next_to` it ends beside the goal. With `max_cost`, `stop` says how far the walker gets this turn. With no route, `reachable` is false, and `include_closest` gives the next best thing.
      operationId: walk
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalkAnswer'
              example:
                reachable: true
                cost: 4
                moves: 4
                path:
                - - 0
                  - 0
                - - 1
                  - 0
                - - 1
                  - 1
                - - 1
                  - 2
                - - 0
                  - 2
                reason: null
                closest: null
                stop: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WalkRequest'
              if:
                anyOf:
                - properties:
                    grid:
                      type: 'null'
                - allOf:
                  - properties:
                      directions:
                        type: 'null'
                      grid:
                        not:
                          anyOf:
                          - type: string
                            pattern: type\s*octile
                          - type: array
                            contains:
                              type: string
                              pattern: type\s*octile
                  anyOf:
                  - required:
                    - diagonal_cost
                    properties:
                      diagonal_cost:
                        not:
                          type: 'null'
                  - required:
                    - cut_corners
                    properties:
                      cut_corners:
                        not:
                          type: 'null'
              then: false
            example:
              grid:
              - .~.
              - '...'
              costs:
                '~': 9
              from:
              - 0
              - 0
              to:
              - 0
              - 2
  /walk/range:
    post:
      tags:
      - Walks
      summary: Where a walker can get to for a budget
      description: |-
        A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        `squares` lists where it can stand for at most `max_cost`, each with its cost, so avoided and occupied squares are left out. With `include_paths` a walk to each comes too, and a preview under the pointer needs no further request. With `from_any` it is all that any of those starts can reach.
      operationId: walk_range
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalkRangeAnswer'
              example:
                squares:
                - square:
                  - 0
                  - 0
                  cost: 0
                - square:
                  - 1
                  - 0
                  cost: 1
                - square:
                  - 1
                  - 1
                  cost: 2
                paths: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WalkRangeRequest'
              if:
                anyOf:
                - properties:
                    grid:
                      type: 'null'
                - allOf:
                  - properties:
                      directions:
                        type: 'null'
                      grid:
                        not:
                          anyOf:
                          - type: string
                            pattern: type\s*octile
                          - type: array
                            contains:
                              type: string
                              pattern: type\s*octile
                  anyOf:
                  - required:
                    - diagonal_cost
                    properties:
                      diagonal_cost:
                        not:
                          type: 'null'
                  - required:
                    - cut_corners
                    properties:
                      cut_corners:
                        not:
                          type: 'null'
              then: false
            example:
              grid:
              - .~.
              - '...'
              costs:
                '~': 9
              from:
              - 0
              - 0
              max_cost: 2
  /walk/map:
    post:
      tags:
      - Walks
      summary: The least cost to or from every square
      description: |-
        A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        `map` has the `cost` that `/walk` gives from `from` to each square, row by row, and `null` where there is no route. `farthest` lists the squares that cost the most. With `from_any` an entry is the least from any of those starts. With `to` or `to_any` it is the cost from that square to a goal, and `include_next` makes the map a flow field.
      operationId: walk_map
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalkMapAnswer'
              example:
                map:
                - - 0
                  - 9
                  - 10
                - - 1
                  - 2
                  - null
                max: 10
                farthest:
                - - 0
                  - 2
                next: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WalkMapRequest'
              if:
                anyOf:
                - properties:
                    grid:
                      type: 'null'
                - allOf:
                  - properties:
                      directions:
                        type: 'null'
                      grid:
                        not:
                          anyOf:
                          - type: string
                            pattern: type\s*octile
                          - type: array
                            contains:
                              type: string
                              pattern: type\s*octile
                  anyOf:
                  - required:
                    - diagonal_cost
                    properties:
                      diagonal_cost:
                        not:
                          type: 'null'
                  - required:
                    - cut_corners
                    properties:
                      cut_corners:
                        not:
                          type: 'null'
              then: false
            example:
              grid:
              - .~.
              - ..#
              costs:
                '~': 9
              from:
              - 0
              - 0
  /walk/table:
    post:
      tags:
      - Walks
      summary: The least cost from each of some squares to each of others
      description: |-
        A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        `table` has a row for each of `sources` and a column for each of `targets`. An entry is the `cost` that `/walk` gives for those two squares, and `null` if there is no route or either is blocked.
      operationId: walk_table
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalkTableAnswer'
              example:
                table:
                - - 10
                  - null
                - - 10
                  - null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WalkTableRequest'
              if:
                anyOf:
                - properties:
                    grid:
                      type: 'null'
                - allOf:
                  - properties:
                      directions:
                        type: 'null'
                      grid:
                        not:
                          anyOf:
                          - type: string
                            pattern: type\s*octile
                          - type: array
                            contains:
                              type: string
                              pattern: type\s*octile
                  anyOf:
                  - required:
                    - diagonal_cost
                    properties:
                      diagonal_cost:
                        not:
                          type: 'null'
                  - required:
                    - cut_corners
                    properties:
                      cut_corners:
                        not:
                          type: 'null'
              then: false
            example:
              grid:
              - .~.
              - ..#
              costs:
                '~': 9
              sources:
              - - 0
                - 0
              - - 1
                - 1
              targets:
              - - 0
                - 2
              - - 1
                - 2
  /walk/check:
    post:
      tags:
      - Walks
      summary: Whether a walk is legal, and what it costs
      description: |-
        A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        Judges a player's `path`. It is `legal` if every step is allowed and it keeps to any `max_cost`, `complete` if it also reaches a goal, and `optimal` if no walk there costs less. `fault` names the first bad square.
      operationId: walk_check
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalkCheck'
              example:
                legal: true
                complete: true
                optimal: false
                moves: 2
                fault: null
                cost: 10
                best:
                  reachable: true
                  cost: 4
                  moves: 4
                  path:
                  - - 0
                    - 0
                  - - 1
                    - 0
                  - - 1
                    - 1
                  - - 1
                    - 2
                  - - 0
                    - 2
                  reason: null
                  closest: null
                  stop: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WalkCheckRequest'
              if:
                anyOf:
                - properties:
                    grid:
                      type: 'null'
                - allOf:
                  - properties:
                      directions:
                        type: 'null'
                      grid:
                        not:
                          anyOf:
                          - type: string
                            pattern: type\s*octile
                          - type: array
                            contains:
                              type: string
                              pattern: type\s*octile
                  anyOf:
                  - required:
                    - diagonal_cost
                    properties:
                      diagonal_cost:
                        not:
                          type: 'null'
                  - required:
                    - cut_corners
                    properties:
                      cut_corners:
                        not:
                          type: 'null'
              then: false
            example:
              grid:
              - .~.
              - '...'
              costs:
                '~': 9
              from:
              - 0
              - 0
              path:
              - - 0
                - 0
              - - 0
                - 1
              - - 0
                - 2
  /batch:
    post:
      tags:
      - Batch
      summary: Many requests in one
      description: Each entry has one key, which is an endpoint's path with `_` for `/`, and that endpoint's request. `results` has an answer or an `error` for each, in the same order, so a bad entry spoils no other. The example's second entry is off the board on purpose, to show this. A `board` or a `terrain` is read once, and serves every entry that has none of its own.
      operationId: batch
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswer'
              example:
                results:
                - route_table:
                    table:
                    - - 0
                      - 2
                    - - 2
                      - 0
                - error:
                    title: Unprocessable Content
                    status: 422
                    code: off_board
                    detail: to is [8, 0], but the rows of this 3×3 board run from 0 to 2
                    pointer: /requests/1/knight/to
                    limit: null
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            example:
              board:
                size: 3
              requests:
              - route_table:
                  piece: king
                  sources:
                  - a1
                  - c3
              - knight:
                  from: a1
                  to:
                  - 8
                  - 0
  /judge/bishop:
    post:
      tags:
      - Judge text
      summary: The output for an input file of the bishop judge problem
      description: 'A bishop slides any distance along a diagonal of an empty chessboard. The input is the count of cases, then the start and the goal of each: `F 1 E 8` or `f1 e8`. With one case a line, the count may be left out. The output has a line for each case: the fewest moves and the squares of such a route, as in `2 F 1 B 5 E 8`, or `Impossible`.'
      operationId: judge_bishop
      responses:
        '200':
          description: The answer.
          content:
            text/plain:
              schema:
                type: string
              example: |
                1 C 1 H 6
                Impossible
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: |
              2
              C 1 H 6
              A 1 A 2
          application/octet-stream:
            schema:
              type: string
              format: binary
  /judge/bishop/check:
    post:
      tags:
      - Judge text
      summary: Whether an output of the bishop judge problem is right
      description: Judges a program's `output` for an `input` of `/judge/bishop`. Each line that is not blank is one case, in any letter case. A line is right if it is any legal route of up to four moves that states its own count, with each letter and number apart, or `Impossible` where there is no route. The answer counts the cases that passed, and gives the first wrong one with its cause, as an input of its own and as a request to draw. A wrong output is an answer, with 200.
      operationId: judge_bishop_check
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgeVerdict'
              example:
                accepted: false
                case: 1
                detail: a bishop cannot go from C 1 to D 3
                passed: 1
                total: 2
                case_input: |
                  1
                  C 1 H 6
                case_request:
                  from: c1
                  to: h6
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JudgeCheckRequest'
            example:
              input: |
                2
                C 1 H 6
                A 1 A 2
              output: |
                2 C 1 D 3 H 6
                Impossible
  /judge/bishop/generate:
    post:
      tags:
      - Judge text
      summary: A test input for the bishop judge problem
      description: Answers with an input file for `/judge/bishop`, as text, with its count of cases. The small cases that wrong programs fail come first, so that the first wrong case can be worked by hand, and the rest are random. No case is repeated, so there are at most 4,096.
      operationId: judge_bishop_generate
      responses:
        '200':
          description: The answer.
          content:
            text/plain:
              schema:
                type: string
              example: |
                3
                D 5 D 5
                D 4 E 4
                C 5 D 4
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JudgeGenerateRequest'
            example:
              cases: 3
              seed: 1
  /judge/knight:
    post:
      tags:
      - Judge text
      summary: The output for an input file of the knight judge problem
      description: 'A knight leaps two squares one way and one square the other, on an empty board. The input is the count of cases, then for each the board''s side and the row and column of the start and of the goal, counted from 0. A case may also be two squares of a chessboard, `b1 g6`; with one such case a line, the count may be left out. The output has a line for each case: the fewest moves, or `-1` if there is no route.'
      operationId: judge_knight
      responses:
        '200':
          description: The answer.
          content:
            text/plain:
              schema:
                type: string
              example: |
                6
                -1
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: |
              2
              8
              0 0
              7 7
              3
              0 0
              1 1
          application/octet-stream:
            schema:
              type: string
              format: binary
  /judge/knight/check:
    post:
      tags:
      - Judge text
      summary: Whether an output of the knight judge problem is right
      description: Judges a program's `output` for an `input` of `/judge/knight`. Each line that is not blank is one case, in any letter case. A line is right if it is the fewest moves, or `-1` where there is no route. The answer counts the cases that passed, and gives the first wrong one with its cause, as an input of its own and as a request to draw. A wrong output is an answer, with 200.
      operationId: judge_knight_check
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgeVerdict'
              example:
                accepted: false
                case: 2
                detail: the line is "2", but it should be "-1"
                passed: 1
                total: 2
                case_input: |
                  1
                  3
                  0 0
                  1 1
                case_request:
                  size: 3
                  from:
                  - 0
                  - 0
                  to:
                  - 1
                  - 1
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JudgeCheckRequest'
            example:
              input: |
                2
                8
                0 0
                7 7
                3
                0 0
                1 1
              output: |
                6
                2
  /judge/knight/generate:
    post:
      tags:
      - Judge text
      summary: A test input for the knight judge problem
      description: Answers with an input file for `/judge/knight`, as text, with its count of cases. The small cases that wrong programs fail come first, so that the first wrong case can be worked by hand, and the rest are random. A board's side is from 4 to 300, and the last is 300.
      operationId: judge_knight_generate
      responses:
        '200':
          description: The answer.
          content:
            text/plain:
              schema:
                type: string
              example: |
                3
                4
                2 2
                2 2
                4
                3 1
                1 2
                300
                0 299
                291 0
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JudgeGenerateRequest'
            example:
              cases: 3
              seed: 1
  /judge/climb:
    post:
      tags:
      - Judge text
      summary: The output for an input file of the climb judge problem
      description: 'A climber steps to a foothold directly left or right, or jumps to the nearest one up or down its column. A wall''s difficulty is the highest jump, in rows, of its easiest route. The input is the count of cases, then for each a wall''s rows and columns and its cells: 0 is air, 1 a foothold, 2 the start and 3 the goal. The output has a line such as `#1 2` for each case: its number, and its difficulty or `-1` if there is no route. A single wall needs no count if its rows and columns have a line to themselves. Its output is then the difficulty alone, and without a 2 it starts at the bottom left.'
      operationId: judge_climb
      responses:
        '200':
          description: The answer.
          content:
            text/plain:
              schema:
                type: string
              example: |
                #1 2
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: |
              1
              3 4
              0 0 1 3
              0 0 0 0
              2 1 1 0
          application/octet-stream:
            schema:
              type: string
              format: binary
  /judge/climb/check:
    post:
      tags:
      - Judge text
      summary: Whether an output of the climb judge problem is right
      description: 'Judges a program''s `output` for an `input` of `/judge/climb`. Each line that is not blank is one case, in any letter case. A line is right if it is the case''s number and its difficulty, as in `#1 2`: 0 for a wall that needs no jump, and `-1` where there is no route. The answer counts the cases that passed, and gives the first wrong one with its cause, as an input of its own and as a request to draw. A wrong output is an answer, with 200.'
      operationId: judge_climb_check
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgeVerdict'
              example:
                accepted: false
                case: 1
                detail: the line is "#1 1", but it should be "#1 2"
                passed: 0
                total: 1
                case_input: |
                  1
                  3 4
                  0 0 1 3
                  0 0 0 0
                  2 1 1 0
                case_request:
                  grid:
                  - '0013'
                  - '0000'
                  - '2110'
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JudgeCheckRequest'
            example:
              input: |
                1
                3 4
                0 0 1 3
                0 0 0 0
                2 1 1 0
              output: |
                #1 1
  /judge/climb/generate:
    post:
      tags:
      - Judge text
      summary: A test input for the climb judge problem
      description: Answers with an input file for `/judge/climb`, as text, with its count of cases. The small cases that wrong programs fail come first, so that the first wrong case can be worked by hand, and the rest are random. A wall is at most 50×50, and the last is that large.
      operationId: judge_climb_generate
      responses:
        '200':
          description: The answer.
          content:
            text/plain:
              schema:
                type: string
              example: |
                3
                1 3
                2 1 3
                1 3
                2 0 3
                50 50
                0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 3 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 1 1 1 1 1
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 1 1 1 1 1 1 1 1 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1
                1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1
                1 1 1 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 0 0 0 1 1 1 1 1 1 0
                1 1 1 1 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 0 0 0 1 1 1 1 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1
                0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 1 1 1 0 0 0
                1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 1 1 1 1 1 1 1 1 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 0 0 0 0 1 1 1 1 1 1 0 0 1 1 1 1 0 0 0 0 0
                0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 0 0 0 0 0 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0
                1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 1 1 1 1 1 1 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0
                1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1
                0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1
                0 0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 0 0
                1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 0 0 0 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1
                1 1 1 1 1 1 1 1 0 0 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 1 1 1 1 1
                1 1 1 1 0 0 0 0 0 1 1 1 0 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 0
                0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
                0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0
                1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1
                0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 1 1 1 0 0 1 1 1 2 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JudgeGenerateRequest'
            example:
              cases: 3
              seed: 1
  /draw/bishop:
    post:
      tags:
      - Pictures
      summary: A picture of what /bishop answers
      description: |-
        Takes the request of `/bishop` and draws its answer, as SVG or as text. With `show=puzzle` it has only the start, the goals and the ground, and gives nothing of the answer away. An error is still JSON.

        The question of `/bishop`: A bishop slides any distance along a diagonal, as one move. It cannot cross a blocked or an occupied square.

        `moves` is the fewest that reach the goal, and `path` is such a route that looks direct. With no route, `reachable` is false, `reason` says why, and `include_closest` gives the next best thing. The board is 8×8 and empty unless `size`, `grid` or `fen` says otherwise.
      operationId: draw_bishop
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: '`answer` draws the solution. `puzzle` leaves it out, for someone to solve. The default is `answer`.'
        schema:
          type: string
          enum:
          - answer
          - puzzle
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BishopRequest'
            example:
              from: f1
              to: e8
              blocked:
              - f8
              count_routes: true
    get:
      tags:
      - Pictures
      summary: A picture of what /bishop answers, by URL
      description: |-
        Takes the request of `/bishop` and draws its answer, as SVG or as text. With `show=puzzle` it has only the start, the goals and the ground, and gives nothing of the answer away. An error is still JSON.

        The question of `/bishop`: A bishop slides any distance along a diagonal, as one move. It cannot cross a blocked or an occupied square.

        `moves` is the fewest that reach the goal, and `path` is such a route that looks direct. With no route, `reachable` is false, `reason` says why, and `include_closest` gives the next best thing. The board is 8×8 and empty unless `size`, `grid` or `fen` says otherwise.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_bishop_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: '`answer` draws the solution. `puzzle` leaves it out, for someone to solve. The default is `answer`.'
        schema:
          type: string
          enum:
          - answer
          - puzzle
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"from":"f1","to":"e8","blocked":["f8"],"count_routes":true}'
  /draw/knight:
    post:
      tags:
      - Pictures
      summary: A picture of what /knight answers
      description: |-
        Takes the request of `/knight` and draws its answer, as SVG or as text. With `show=puzzle` it has only the start, the goals and the ground, and gives nothing of the answer away. An error is still JSON.

        The question of `/knight`: A knight leaps two squares one way and one the other, over anything. `leap` makes it any other leaper.

        `moves` is the fewest that reach the goal, and `path` is such a route that looks direct. With no route, `reachable` is false, `reason` says why, and `include_closest` gives the next best thing. The board is 8×8 and empty unless `size`, `grid` or `fen` says otherwise.
      operationId: draw_knight
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: '`answer` draws the solution. `puzzle` leaves it out, for someone to solve. The default is `answer`.'
        schema:
          type: string
          enum:
          - answer
          - puzzle
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnightRequest'
            example:
              from: f1
              to: e8
              blocked:
              - f8
              count_routes: true
    get:
      tags:
      - Pictures
      summary: A picture of what /knight answers, by URL
      description: |-
        Takes the request of `/knight` and draws its answer, as SVG or as text. With `show=puzzle` it has only the start, the goals and the ground, and gives nothing of the answer away. An error is still JSON.

        The question of `/knight`: A knight leaps two squares one way and one the other, over anything. `leap` makes it any other leaper.

        `moves` is the fewest that reach the goal, and `path` is such a route that looks direct. With no route, `reachable` is false, `reason` says why, and `include_closest` gives the next best thing. The board is 8×8 and empty unless `size`, `grid` or `fen` says otherwise.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_knight_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: '`answer` draws the solution. `puzzle` leaves it out, for someone to solve. The default is `answer`.'
        schema:
          type: string
          enum:
          - answer
          - puzzle
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"from":"f1","to":"e8","blocked":["f8"],"count_routes":true}'
  /draw/climb:
    post:
      tags:
      - Pictures
      summary: A picture of what /climb answers
      description: |-
        Takes the request of `/climb` and draws its answer, as SVG or as text. With `show=puzzle` it has only the start, the goals and the ground, and gives nothing of the answer away. An error is still JSON.

        The question of `/climb`: A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the column. A jump's height is the difference in rows.

        `difficulty` is the least, over all routes, of the highest jump. `path` is a route with the fewest moves that needs no higher jump, or none over `max_jump` if that is given, and `crux` is its highest jump. With no route, `reachable` is false and `reason` says why.
      operationId: draw_climb
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: '`answer` draws the solution. `puzzle` leaves it out, for someone to solve. The default is `answer`.'
        schema:
          type: string
          enum:
          - answer
          - puzzle
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClimbRequest'
            example:
              grid:
              - '0013'
              - '0000'
              - '2110'
    get:
      tags:
      - Pictures
      summary: A picture of what /climb answers, by URL
      description: |-
        Takes the request of `/climb` and draws its answer, as SVG or as text. With `show=puzzle` it has only the start, the goals and the ground, and gives nothing of the answer away. An error is still JSON.

        The question of `/climb`: A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the column. A jump's height is the difference in rows.

        `difficulty` is the least, over all routes, of the highest jump. `path` is a route with the fewest moves that needs no higher jump, or none over `max_jump` if that is given, and `crux` is its highest jump. With no route, `reachable` is false and `reason` says why.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_climb_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: '`answer` draws the solution. `puzzle` leaves it out, for someone to solve. The default is `answer`.'
        schema:
          type: string
          enum:
          - answer
          - puzzle
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"grid":["0013","0000","2110"]}'
  /draw/route:
    post:
      tags:
      - Pictures
      summary: A picture of what /route answers
      description: |-
        Takes the request of `/route` and draws its answer, as SVG or as text. With `show=puzzle` it has only the start, the goals and the ground, and gives nothing of the answer away. An error is still JSON.

        The question of `/route`: `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        `moves` is the fewest that reach the goal, and `path` is such a route that looks direct. With no route, `reachable` is false, `reason` says why, and `include_closest` gives the next best thing. The board is 8×8 and empty unless `size`, `grid` or `fen` says otherwise.
      operationId: draw_route
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: '`answer` draws the solution. `puzzle` leaves it out, for someone to solve. The default is `answer`.'
        schema:
          type: string
          enum:
          - answer
          - puzzle
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RouteRequest'
            example:
              from: f1
              to: e8
              blocked:
              - f8
              count_routes: true
              piece: rook
    get:
      tags:
      - Pictures
      summary: A picture of what /route answers, by URL
      description: |-
        Takes the request of `/route` and draws its answer, as SVG or as text. With `show=puzzle` it has only the start, the goals and the ground, and gives nothing of the answer away. An error is still JSON.

        The question of `/route`: `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        `moves` is the fewest that reach the goal, and `path` is such a route that looks direct. With no route, `reachable` is false, `reason` says why, and `include_closest` gives the next best thing. The board is 8×8 and empty unless `size`, `grid` or `fen` says otherwise.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_route_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: '`answer` draws the solution. `puzzle` leaves it out, for someone to solve. The default is `answer`.'
        schema:
          type: string
          enum:
          - answer
          - puzzle
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"from":"f1","to":"e8","blocked":["f8"],"count_routes":true,"piece":"rook"}'
  /draw/bishop/map:
    post:
      tags:
      - Pictures
      summary: A picture of what /bishop/map answers
      description: |-
        Takes the request of `/bishop/map` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/bishop/map`: A bishop slides any distance along a diagonal, as one move. It cannot cross a blocked or an occupied square.

        `map` has the fewest moves from `from` to each square, row by row, and `null` where there is no route. `farthest` lists the squares that take the most.
      operationId: draw_bishop_map
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BishopMapRequest'
            example:
              grid:
              - '...'
              - '...'
              - ..#
              from:
              - 0
              - 0
    get:
      tags:
      - Pictures
      summary: A picture of what /bishop/map answers, by URL
      description: |-
        Takes the request of `/bishop/map` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/bishop/map`: A bishop slides any distance along a diagonal, as one move. It cannot cross a blocked or an occupied square.

        `map` has the fewest moves from `from` to each square, row by row, and `null` where there is no route. `farthest` lists the squares that take the most.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_bishop_map_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"grid":["...","...","..#"],"from":[0,0]}'
  /draw/knight/map:
    post:
      tags:
      - Pictures
      summary: A picture of what /knight/map answers
      description: |-
        Takes the request of `/knight/map` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/knight/map`: A knight leaps two squares one way and one the other, over anything. `leap` makes it any other leaper.

        `map` has the fewest moves from `from` to each square, row by row, and `null` where there is no route. `farthest` lists the squares that take the most.
      operationId: draw_knight_map
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnightMapRequest'
            example:
              grid:
              - '...'
              - '...'
              - ..#
              from:
              - 0
              - 0
    get:
      tags:
      - Pictures
      summary: A picture of what /knight/map answers, by URL
      description: |-
        Takes the request of `/knight/map` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/knight/map`: A knight leaps two squares one way and one the other, over anything. `leap` makes it any other leaper.

        `map` has the fewest moves from `from` to each square, row by row, and `null` where there is no route. `farthest` lists the squares that take the most.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_knight_map_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"grid":["...","...","..#"],"from":[0,0]}'
  /draw/climb/map:
    post:
      tags:
      - Pictures
      summary: A picture of what /climb/map answers
      description: |-
        Takes the request of `/climb/map` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/climb/map`: A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the column. A jump's height is the difference in rows.

        `map` has, for each foothold, the lowest jump that a climber must be able to make to get there from the start. Air, and a foothold with no route, are `null`. The wall needs no goal.
      operationId: draw_climb_map
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClimbMapRequest'
            example:
              grid:
              - '0013'
              - '0000'
              - '2110'
    get:
      tags:
      - Pictures
      summary: A picture of what /climb/map answers, by URL
      description: |-
        Takes the request of `/climb/map` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/climb/map`: A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the column. A jump's height is the difference in rows.

        `map` has, for each foothold, the lowest jump that a climber must be able to make to get there from the start. Air, and a foothold with no route, are `null`. The wall needs no goal.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_climb_map_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"grid":["0013","0000","2110"]}'
  /draw/route/map:
    post:
      tags:
      - Pictures
      summary: A picture of what /route/map answers
      description: |-
        Takes the request of `/route/map` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/route/map`: `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        `map` has the fewest moves from `from` to each square, row by row, and `null` where there is no route. `farthest` lists the squares that take the most.
      operationId: draw_route_map
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RouteMapRequest'
            example:
              grid:
              - '...'
              - '...'
              - ..#
              from:
              - 0
              - 0
              piece: rook
    get:
      tags:
      - Pictures
      summary: A picture of what /route/map answers, by URL
      description: |-
        Takes the request of `/route/map` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/route/map`: `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        `map` has the fewest moves from `from` to each square, row by row, and `null` where there is no route. `farthest` lists the squares that take the most.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_route_map_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"grid":["...","...","..#"],"from":[0,0],"piece":"rook"}'
  /draw/bishop/check:
    post:
      tags:
      - Pictures
      summary: A picture of what /bishop/check answers
      description: |-
        Takes the request of `/bishop/check` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/bishop/check`: A bishop slides any distance along a diagonal, as one move. It cannot cross a blocked or an occupied square.

        Judges a player's `path`. It is `legal` if every move is allowed, `complete` if it also reaches the goal, and `optimal` if no route is shorter. `fault` names the first bad square, and with `hint`, `rest` is the best way on.
      operationId: draw_bishop_check
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BishopCheckRequest'
            example:
              from: f1
              to: e8
              path:
              - f1
              - b5
              hint: true
    get:
      tags:
      - Pictures
      summary: A picture of what /bishop/check answers, by URL
      description: |-
        Takes the request of `/bishop/check` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/bishop/check`: A bishop slides any distance along a diagonal, as one move. It cannot cross a blocked or an occupied square.

        Judges a player's `path`. It is `legal` if every move is allowed, `complete` if it also reaches the goal, and `optimal` if no route is shorter. `fault` names the first bad square, and with `hint`, `rest` is the best way on.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_bishop_check_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"from":"f1","to":"e8","path":["f1","b5"],"hint":true}'
  /draw/knight/check:
    post:
      tags:
      - Pictures
      summary: A picture of what /knight/check answers
      description: |-
        Takes the request of `/knight/check` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/knight/check`: A knight leaps two squares one way and one the other, over anything. `leap` makes it any other leaper.

        Judges a player's `path`. It is `legal` if every move is allowed, `complete` if it also reaches the goal, and `optimal` if no route is shorter. `fault` names the first bad square, and with `hint`, `rest` is the best way on.
      operationId: draw_knight_check
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnightCheckRequest'
            example:
              from: f1
              to: e8
              path:
              - f1
              - b5
              hint: true
    get:
      tags:
      - Pictures
      summary: A picture of what /knight/check answers, by URL
      description: |-
        Takes the request of `/knight/check` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/knight/check`: A knight leaps two squares one way and one the other, over anything. `leap` makes it any other leaper.

        Judges a player's `path`. It is `legal` if every move is allowed, `complete` if it also reaches the goal, and `optimal` if no route is shorter. `fault` names the first bad square, and with `hint`, `rest` is the best way on.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_knight_check_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"from":"f1","to":"e8","path":["f1","b5"],"hint":true}'
  /draw/climb/check:
    post:
      tags:
      - Pictures
      summary: A picture of what /climb/check answers
      description: |-
        Takes the request of `/climb/check` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/climb/check`: A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the column. A jump's height is the difference in rows.

        Judges a player's `path`. It is `legal` if every move is allowed, `complete` if it also ends on the goal, and `optimal` if its highest jump is no higher than the wall needs. `fault` names the first bad square, and `best` is what `/climb` answers. With `hint`, `rest` is the easiest way on.
      operationId: draw_climb_check
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClimbCheckRequest'
            example:
              grid:
              - '0013'
              - '0000'
              - '2110'
              path:
              - - 2
                - 0
              - - 2
                - 1
              hint: true
    get:
      tags:
      - Pictures
      summary: A picture of what /climb/check answers, by URL
      description: |-
        Takes the request of `/climb/check` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/climb/check`: A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the column. A jump's height is the difference in rows.

        Judges a player's `path`. It is `legal` if every move is allowed, `complete` if it also ends on the goal, and `optimal` if its highest jump is no higher than the wall needs. `fault` names the first bad square, and `best` is what `/climb` answers. With `hint`, `rest` is the easiest way on.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_climb_check_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"grid":["0013","0000","2110"],"path":[[2,0],[2,1]],"hint":true}'
  /draw/route/check:
    post:
      tags:
      - Pictures
      summary: A picture of what /route/check answers
      description: |-
        Takes the request of `/route/check` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/route/check`: `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        Judges a player's `path`. It is `legal` if every move is allowed, `complete` if it also reaches the goal, and `optimal` if no route is shorter. `fault` names the first bad square, and with `hint`, `rest` is the best way on.
      operationId: draw_route_check
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RouteCheckRequest'
            example:
              from: f1
              to: e8
              path:
              - f1
              - b5
              hint: true
              piece: rook
    get:
      tags:
      - Pictures
      summary: A picture of what /route/check answers, by URL
      description: |-
        Takes the request of `/route/check` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/route/check`: `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        Judges a player's `path`. It is `legal` if every move is allowed, `complete` if it also reaches the goal, and `optimal` if no route is shorter. `fault` names the first bad square, and with `hint`, `rest` is the best way on.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_route_check_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"from":"f1","to":"e8","path":["f1","b5"],"hint":true,"piece":"rook"}'
  /draw/route/range:
    post:
      tags:
      - Pictures
      summary: A picture of what /route/range answers
      description: |-
        Takes the request of `/route/range` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/route/range`: `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        Lists where a piece can get to within `max_moves`. `layers[n]` has the squares that take exactly n moves, row by row, so `layers[1]` is its legal moves. It costs the squares that it lists, however large the board is.
      operationId: draw_route_range
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RouteRangeRequest'
            example:
              piece: knight
              from: a1
              max_moves: 1
    get:
      tags:
      - Pictures
      summary: A picture of what /route/range answers, by URL
      description: |-
        Takes the request of `/route/range` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/route/range`: `piece` is a chess piece by name, or any mix of steps, which jump over anything, and slides, which stop at an obstacle. Each counts as one move.

        Lists where a piece can get to within `max_moves`. `layers[n]` has the squares that take exactly n moves, row by row, so `layers[1]` is its legal moves. It costs the squares that it lists, however large the board is.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_route_range_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"piece":"knight","from":"a1","max_moves":1}'
  /draw/climb/ease:
    post:
      tags:
      - Pictures
      summary: A picture of what /climb/ease answers
      description: |-
        Takes the request of `/climb/ease` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/climb/ease`: A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the column. A jump's height is the difference in rows.

        Finds the fewest squares of air that, as footholds, let a climber reach the goal with no jump over `max_jump`. They come back in `add`, which is empty if the wall is that easy already. `grid` is the wall with them, and `eased` is what `/climb` says of it.
      operationId: draw_climb_ease
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClimbEaseRequest'
            example:
              grid:
              - '30'
              - '00'
              - '11'
              - '01'
              - '21'
              max_jump: 1
    get:
      tags:
      - Pictures
      summary: A picture of what /climb/ease answers, by URL
      description: |-
        Takes the request of `/climb/ease` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/climb/ease`: A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the column. A jump's height is the difference in rows.

        Finds the fewest squares of air that, as footholds, let a climber reach the goal with no jump over `max_jump`. They come back in `add`, which is empty if the wall is that easy already. `grid` is the wall with them, and `eased` is what `/climb` says of it.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_climb_ease_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"grid":["30","00","11","01","21"],"max_jump":1}'
  /draw/walk:
    post:
      tags:
      - Pictures
      summary: A picture of what /walk answers
      description: |-
        Takes the request of `/walk` and draws its answer, as SVG or as text. With `show=puzzle` it has only the start, the goals and the ground, and gives nothing of the answer away. An error is still JSON.

        The question of `/walk`: A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        `cost` is the least of any walk to a goal, and `path` is such a walk that looks direct. With `next_to` it ends beside the goal. With `max_cost`, `stop` says how far the walker gets this turn. With no route, `reachable` is false, and `include_closest` gives the next best thing.
      operationId: draw_walk
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: '`answer` draws the solution. `puzzle` leaves it out, for someone to solve. The default is `answer`.'
        schema:
          type: string
          enum:
          - answer
          - puzzle
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WalkRequest'
              if:
                anyOf:
                - properties:
                    grid:
                      type: 'null'
                - allOf:
                  - properties:
                      directions:
                        type: 'null'
                      grid:
                        not:
                          anyOf:
                          - type: string
                            pattern: type\s*octile
                          - type: array
                            contains:
                              type: string
                              pattern: type\s*octile
                  anyOf:
                  - required:
                    - diagonal_cost
                    properties:
                      diagonal_cost:
                        not:
                          type: 'null'
                  - required:
                    - cut_corners
                    properties:
                      cut_corners:
                        not:
                          type: 'null'
              then: false
            example:
              grid:
              - .~.
              - '...'
              costs:
                '~': 9
              from:
              - 0
              - 0
              to:
              - 0
              - 2
    get:
      tags:
      - Pictures
      summary: A picture of what /walk answers, by URL
      description: |-
        Takes the request of `/walk` and draws its answer, as SVG or as text. With `show=puzzle` it has only the start, the goals and the ground, and gives nothing of the answer away. An error is still JSON.

        The question of `/walk`: A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        `cost` is the least of any walk to a goal, and `path` is such a walk that looks direct. With `next_to` it ends beside the goal. With `max_cost`, `stop` says how far the walker gets this turn. With no route, `reachable` is false, and `include_closest` gives the next best thing.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_walk_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: '`answer` draws the solution. `puzzle` leaves it out, for someone to solve. The default is `answer`.'
        schema:
          type: string
          enum:
          - answer
          - puzzle
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"grid":[".~.","..."],"costs":{"~":9},"from":[0,0],"to":[0,2]}'
  /draw/walk/range:
    post:
      tags:
      - Pictures
      summary: A picture of what /walk/range answers
      description: |-
        Takes the request of `/walk/range` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/walk/range`: A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        `squares` lists where it can stand for at most `max_cost`, each with its cost, so avoided and occupied squares are left out. With `include_paths` a walk to each comes too, and a preview under the pointer needs no further request. With `from_any` it is all that any of those starts can reach.
      operationId: draw_walk_range
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WalkRangeRequest'
              if:
                anyOf:
                - properties:
                    grid:
                      type: 'null'
                - allOf:
                  - properties:
                      directions:
                        type: 'null'
                      grid:
                        not:
                          anyOf:
                          - type: string
                            pattern: type\s*octile
                          - type: array
                            contains:
                              type: string
                              pattern: type\s*octile
                  anyOf:
                  - required:
                    - diagonal_cost
                    properties:
                      diagonal_cost:
                        not:
                          type: 'null'
                  - required:
                    - cut_corners
                    properties:
                      cut_corners:
                        not:
                          type: 'null'
              then: false
            example:
              grid:
              - .~.
              - '...'
              costs:
                '~': 9
              from:
              - 0
              - 0
              max_cost: 2
    get:
      tags:
      - Pictures
      summary: A picture of what /walk/range answers, by URL
      description: |-
        Takes the request of `/walk/range` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/walk/range`: A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        `squares` lists where it can stand for at most `max_cost`, each with its cost, so avoided and occupied squares are left out. With `include_paths` a walk to each comes too, and a preview under the pointer needs no further request. With `from_any` it is all that any of those starts can reach.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_walk_range_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"grid":[".~.","..."],"costs":{"~":9},"from":[0,0],"max_cost":2}'
  /draw/walk/map:
    post:
      tags:
      - Pictures
      summary: A picture of what /walk/map answers
      description: |-
        Takes the request of `/walk/map` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/walk/map`: A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        `map` has the `cost` that `/walk` gives from `from` to each square, row by row, and `null` where there is no route. `farthest` lists the squares that cost the most. With `from_any` an entry is the least from any of those starts. With `to` or `to_any` it is the cost from that square to a goal, and `include_next` makes the map a flow field.
      operationId: draw_walk_map
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WalkMapRequest'
              if:
                anyOf:
                - properties:
                    grid:
                      type: 'null'
                - allOf:
                  - properties:
                      directions:
                        type: 'null'
                      grid:
                        not:
                          anyOf:
                          - type: string
                            pattern: type\s*octile
                          - type: array
                            contains:
                              type: string
                              pattern: type\s*octile
                  anyOf:
                  - required:
                    - diagonal_cost
                    properties:
                      diagonal_cost:
                        not:
                          type: 'null'
                  - required:
                    - cut_corners
                    properties:
                      cut_corners:
                        not:
                          type: 'null'
              then: false
            example:
              grid:
              - .~.
              - ..#
              costs:
                '~': 9
              from:
              - 0
              - 0
    get:
      tags:
      - Pictures
      summary: A picture of what /walk/map answers, by URL
      description: |-
        Takes the request of `/walk/map` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/walk/map`: A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        `map` has the `cost` that `/walk` gives from `from` to each square, row by row, and `null` where there is no route. `farthest` lists the squares that cost the most. With `from_any` an entry is the least from any of those starts. With `to` or `to_any` it is the cost from that square to a goal, and `include_next` makes the map a flow field.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_walk_map_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"grid":[".~.","..#"],"costs":{"~":9},"from":[0,0]}'
  /draw/walk/check:
    post:
      tags:
      - Pictures
      summary: A picture of what /walk/check answers
      description: |-
        Takes the request of `/walk/check` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/walk/check`: A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        Judges a player's `path`. It is `legal` if every step is allowed and it keeps to any `max_cost`, `complete` if it also reaches a goal, and `optimal` if no walk there costs less. `fault` names the first bad square.
      operationId: draw_walk_check
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WalkCheckRequest'
              if:
                anyOf:
                - properties:
                    grid:
                      type: 'null'
                - allOf:
                  - properties:
                      directions:
                        type: 'null'
                      grid:
                        not:
                          anyOf:
                          - type: string
                            pattern: type\s*octile
                          - type: array
                            contains:
                              type: string
                              pattern: type\s*octile
                  anyOf:
                  - required:
                    - diagonal_cost
                    properties:
                      diagonal_cost:
                        not:
                          type: 'null'
                  - required:
                    - cut_corners
                    properties:
                      cut_corners:
                        not:
                          type: 'null'
              then: false
            example:
              grid:
              - .~.
              - '...'
              costs:
                '~': 9
              from:
              - 0
              - 0
              path:
              - - 0
                - 0
              - - 0
                - 1
              - - 0
                - 2
    get:
      tags:
      - Pictures
      summary: A picture of what /walk/check answers, by URL
      description: |-
        Takes the request of `/walk/check` and draws its answer, as SVG or as text. An error is still JSON.

        The question of `/walk/check`: A walker pays for each square that it steps onto, by that square's cell in `costs`. It steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and end on one in `occupied` but not cross it.

        Judges a player's `path`. It is `legal` if every step is allowed and it keeps to any `max_cost`, `complete` if it also reaches a goal, and `optimal` if no walk there costs less. `fault` names the first bad square.

        This form has the request in its URL, so it fits in an `<img>`. The URL and the headers may take 64 KiB, and the picture may be cached for a day.
      operationId: draw_walk_check_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
                xml:
                  name: svg
                examples:
                - <svg …>…</svg>
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '500':
          $ref: '#/components/responses/InternalServerError'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
      parameters:
      - name: format
        in: query
        description: '`svg` is an image, and `ascii` is plain text for a terminal. The default is `svg`.'
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: request
        in: query
        required: true
        description: The JSON that a POST would have as its body.
        schema:
          type: string
        example: '{"grid":[".~.","..."],"costs":{"~":9},"from":[0,0],"path":[[0,0],[0,1],[0,2]]}'
  /health:
    get:
      tags:
      - Service
      summary: Whether the service is up
      description: Gives the release that is running. It never waits for a search or for a free connection, so a busy service still counts as up. Use it for liveness and readiness probes.
      operationId: health
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
                version: 0.1.0
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
  /metrics:
    get:
      tags:
      - Service
      summary: Metrics for Prometheus
      description: Requests, errors by code, latency, queues and memory of this one replica, as OpenMetrics text. It has no CORS headers, so a page of another origin cannot read it. A proxy in front of the service may hide it.
      operationId: metrics
      responses:
        '200':
          description: The answer.
          content:
            application/openmetrics-text; version=1.0.0; charset=utf-8:
              schema:
                type: string
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
  /openapi.yaml:
    get:
      tags:
      - Service
      summary: This document
      description: The OpenAPI 3.1 document of the running release, as YAML. Give it to a generator to get a typed client.
      operationId: openapi
      responses:
        '200':
          description: The answer.
          content:
            application/yaml: {}
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
components:
  schemas:
    BoardAnswer:
      type: object
      description: A piece's shortest route.
      required:
      - reachable
      - moves
      - path
      - squares
      - route_count
      - reason
      - closest
      properties:
        reachable:
          type: boolean
          description: Whether there is a route.
        moves:
          type:
          - integer
          - 'null'
          format: int64
          description: The fewest moves.
          minimum: 0
        path:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Every square where the piece stands, both ends included.
        squares:
          type:
          - array
          - 'null'
          items:
            type: string
          description: '`path` as lower-case names, on a board of at most 26 columns.'
        route_count:
          type:
          - string
          - 'null'
          description: 'With `count_routes`: how many shortest routes there are, in decimal.'
          pattern: ^[0-9]+$
        reason:
          oneOf:
          - $ref: '#/components/schemas/Reason'
          - type: 'null'
        closest:
          oneOf:
          - $ref: '#/components/schemas/BoardClosest'
          - type: 'null'
      additionalProperties: true
    Square:
      type: array
      items:
        type: integer
      minItems: 2
      maxItems: 2
      prefixItems:
      - type: integer
      - type: integer
      description: '`[row, col]`, zero-based from the top left.'
    Reason:
      type: string
      description: Why there is no route. A release may add values.
      x-extensible-enum:
      - no_route
      - opposite_colors
      - jump_too_short
    BoardClosest:
      type: object
      description: 'With `include_closest` and no route: a shortest route to the reachable square nearest a goal.'
      required:
      - moves
      - path
      - squares
      properties:
        moves:
          type: integer
          format: int32
          minimum: 0
        path:
          type: array
          items:
            $ref: '#/components/schemas/Square'
        squares:
          type:
          - array
          - 'null'
          items:
            type: string
          description: '`path` as lower-case names, on a board of at most 26 columns.'
      additionalProperties: true
    SquareOrName:
      anyOf:
      - $ref: '#/components/schemas/Square'
      - type: string
        pattern: ^ *[A-Za-z] *[0-9]+ *$
      description: '`[row, col]`, or a name such as `e2`; `a1` is the bottom left.'
    Size:
      anyOf:
      - type: integer
        minimum: 1
        maximum: 1000000000
      - type: array
        items:
          type: integer
          minimum: 1
          maximum: 1000000000
        minItems: 2
        maxItems: 2
      description: The side, or `[rows, cols]`.
    BoardGrid:
      anyOf:
      - type: array
        items:
          type: string
          pattern: ^([.#]*)[\r\n]*$
        minItems: 1
      - type: string
        pattern: ^[\r\n]*[.#][.#\r\n]*$
      description: A list of rows, or one string with a row on each line.
    BishopRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        fen:
          anyOf:
          - type: string
            pattern: ^(\[FEN ")?([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}([ _][wb]([ _].*)?)?("\])?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied. It may have `_` for its spaces, or be inside PGN''s `[FEN "…"]`.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks, and every move that leaves the mover''s own king attacked. The default is false.'
        size:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - $ref: '#/components/schemas/BoardGrid'
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one. It may also be one string with line breaks.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        to:
          anyOf:
          - $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Where the route ends.
        to_any:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
          - type: 'null'
          description: 'In place of `to`: the route ends on the nearest of these.'
        visit:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
            maxItems: 16
          - type: 'null'
          description: Squares that the route must stop on, in any order. With it, `to` may be left out.
        include_path:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to return the route itself. The default is true.
        count_routes:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `route_count`. The default is false.
        include_closest:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `closest` when there is no route. The default is false.
      additionalProperties: false
      required:
      - from
      if:
        anyOf:
        - required:
          - avoid_attacked
          properties:
            avoid_attacked:
              not:
                enum:
                - null
                - false
            fen:
              enum:
              - null
              - false
        - required:
          - size
          - grid
          properties:
            size:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - size
          properties:
            fen:
              not:
                enum:
                - null
                - false
            size:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - grid
          properties:
            fen:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - to_any
          - to
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            to:
              not:
                enum:
                - null
                - false
        - required: []
          properties:
            to:
              enum:
              - null
              - false
            to_any:
              enum:
              - null
              - false
            visit:
              enum:
              - null
              - false
        - required:
          - to_any
          - visit
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            visit:
              not:
                enum:
                - null
                - false
        - required:
          - visit
          - count_routes
          properties:
            visit:
              not:
                enum:
                - null
                - false
            count_routes:
              not:
                enum:
                - null
                - false
        - required:
          - include_closest
          - visit
          properties:
            include_closest:
              not:
                enum:
                - null
                - false
            visit:
              not:
                enum:
                - null
                - false
      then: false
    KnightRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        fen:
          anyOf:
          - type: string
            pattern: ^(\[FEN ")?([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}([ _][wb]([ _].*)?)?("\])?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied. It may have `_` for its spaces, or be inside PGN''s `[FEN "…"]`.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks, and every move that leaves the mover''s own king attacked. The default is false.'
        leap:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            contains:
              not:
                const: 0
          - type: 'null'
          description: Any leaper's move, not both 0. The default is `[1, 2]`.
        size:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - $ref: '#/components/schemas/BoardGrid'
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one. It may also be one string with line breaks.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        to:
          anyOf:
          - $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Where the route ends.
        to_any:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
          - type: 'null'
          description: 'In place of `to`: the route ends on the nearest of these.'
        visit:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
            maxItems: 16
          - type: 'null'
          description: Squares that the route must stop on, in any order. With it, `to` may be left out.
        include_path:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to return the route itself. The default is true.
        count_routes:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `route_count`. The default is false.
        include_closest:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `closest` when there is no route. The default is false.
      additionalProperties: false
      required:
      - from
      if:
        anyOf:
        - required:
          - avoid_attacked
          properties:
            avoid_attacked:
              not:
                enum:
                - null
                - false
            fen:
              enum:
              - null
              - false
        - required:
          - size
          - grid
          properties:
            size:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - size
          properties:
            fen:
              not:
                enum:
                - null
                - false
            size:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - grid
          properties:
            fen:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - to_any
          - to
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            to:
              not:
                enum:
                - null
                - false
        - required: []
          properties:
            to:
              enum:
              - null
              - false
            to_any:
              enum:
              - null
              - false
            visit:
              enum:
              - null
              - false
        - required:
          - to_any
          - visit
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            visit:
              not:
                enum:
                - null
                - false
        - required:
          - visit
          - count_routes
          properties:
            visit:
              not:
                enum:
                - null
                - false
            count_routes:
              not:
                enum:
                - null
                - false
        - required:
          - include_closest
          - visit
          properties:
            include_closest:
              not:
                enum:
                - null
                - false
            visit:
              not:
                enum:
                - null
                - false
      then: false
    ClimbAnswer:
      type: object
      description: A wall's difficulty, and a route up it.
      required:
      - reachable
      - difficulty
      - moves
      - path
      - crux
      - route_count
      - reason
      - closest
      properties:
        reachable:
          type: boolean
          description: Whether there is a route within `max_jump`.
        difficulty:
          type:
          - integer
          - 'null'
          format: int32
          description: The least, over all routes, of the highest jump. It does not depend on `max_jump`.
          minimum: 0
        moves:
          type:
          - integer
          - 'null'
          format: int32
          description: The fewest moves within `max_jump`; each step and each jump is one.
          minimum: 0
        path:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Every foothold of a route with that many moves, both ends included.
        crux:
          oneOf:
          - $ref: '#/components/schemas/Crux'
          - type: 'null'
        route_count:
          type:
          - string
          - 'null'
          description: 'With `count_routes`: how many routes within `max_jump` have the fewest moves, in decimal.'
          pattern: ^[0-9]+$
        reason:
          oneOf:
          - $ref: '#/components/schemas/Reason'
          - type: 'null'
        closest:
          oneOf:
          - $ref: '#/components/schemas/ClimbClosest'
          - type: 'null'
      additionalProperties: true
    Crux:
      type: object
      description: The first of the highest jumps on the path.
      required:
      - from
      - to
      - height
      properties:
        from:
          $ref: '#/components/schemas/Square'
        to:
          $ref: '#/components/schemas/Square'
        height:
          type: integer
          format: int32
          description: The difference in rows.
          minimum: 0
      additionalProperties: true
    ClimbClosest:
      type: object
      description: 'With `include_closest` and no route: a shortest route to where the climber gets stuck.'
      required:
      - moves
      - path
      properties:
        moves:
          type: integer
          format: int32
          minimum: 0
        path:
          type: array
          items:
            $ref: '#/components/schemas/Square'
      additionalProperties: true
    WallRow:
      anyOf:
      - type: string
        pattern: ^([0-3 \t]*|[0-3]([,;] *[0-3])*[,;]*|[1-3,; ]*)[\r\n]*$
      - type: array
        items:
          type: integer
          minimum: 0
          maximum: 3
      description: A row, as text or as numbers.
    WallGrid:
      anyOf:
      - type: array
        items:
          type: string
          pattern: ^([0-3 \t]*|[0-3]([,;] *[0-3])*[,;]*|[1-3,; ]*)[\r\n]*$
        minItems: 1
      - type: array
        items:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 3
        minItems: 1
      - type: array
        items:
          $ref: '#/components/schemas/WallRow'
        minItems: 1
      - type: string
        pattern: ^[^2]*2[\s\S]*$
      description: A list of rows, or one string with a row on each line.
    ClimbRequest:
      type: object
      properties:
        grid:
          $ref: '#/components/schemas/WallGrid'
          description: Rows of 0 (air), 1 (foothold), 2 (the one start) and 3 (the one goal, which a map can do without). Strings are the quick form. It may also be one string with line breaks.
        max_jump:
          anyOf:
          - type: integer
            minimum: 0
          - type: 'null'
          description: The highest jump that this climber can make. The default is as high as it takes.
        include_path:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to return the route itself. The default is true.
        count_routes:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `route_count`. The default is false.
        include_closest:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `closest` when there is no route. The default is false.
      additionalProperties: false
      required:
      - grid
    PieceName:
      type: string
      enum:
      - king
      - queen
      - rook
      - bishop
      - knight
      description: A chess piece other than the pawn.
    PieceMoves:
      type: object
      properties:
        steps:
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              minItems: 2
              maxItems: 2
              contains:
                not:
                  const: 0
            maxItems: 64
          - type: 'null'
          description: Moves of `[rows, cols]` that jump over anything, exactly as given.
        leap:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            contains:
              not:
                const: 0
          - type: 'null'
          description: The two legs of a leap, which is made in every direction.
        slides:
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: -1
                maximum: 1
              minItems: 2
              maxItems: 2
              contains:
                not:
                  const: 0
          - type: 'null'
          description: Directions of `[rows, cols]` to go any distance in, exactly as given.
      additionalProperties: false
      minProperties: 1
      description: The fields add up, and give at least one move.
    Piece:
      anyOf:
      - $ref: '#/components/schemas/PieceName'
      - $ref: '#/components/schemas/PieceMoves'
      description: A piece's name, or its moves.
    RouteRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        fen:
          anyOf:
          - type: string
            pattern: ^(\[FEN ")?([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}([ _][wb]([ _].*)?)?("\])?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied. It may have `_` for its spaces, or be inside PGN''s `[FEN "…"]`.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks, and every move that leaves the mover''s own king attacked. The default is false.'
        piece:
          anyOf:
          - $ref: '#/components/schemas/Piece'
          - type: 'null'
          description: It is required, unless `fen` has a piece other than a pawn on `from`.
        size:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - $ref: '#/components/schemas/BoardGrid'
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one. It may also be one string with line breaks.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        to:
          anyOf:
          - $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Where the route ends.
        to_any:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
          - type: 'null'
          description: 'In place of `to`: the route ends on the nearest of these.'
        visit:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
            maxItems: 16
          - type: 'null'
          description: Squares that the route must stop on, in any order. With it, `to` may be left out.
        include_path:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to return the route itself. The default is true.
        count_routes:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `route_count`. The default is false.
        include_closest:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `closest` when there is no route. The default is false.
      additionalProperties: false
      required:
      - from
      if:
        anyOf:
        - required:
          - avoid_attacked
          properties:
            avoid_attacked:
              not:
                enum:
                - null
                - false
            fen:
              enum:
              - null
              - false
        - required: []
          properties:
            piece:
              enum:
              - null
              - false
            fen:
              enum:
              - null
              - false
        - required:
          - size
          - grid
          properties:
            size:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - size
          properties:
            fen:
              not:
                enum:
                - null
                - false
            size:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - grid
          properties:
            fen:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - to_any
          - to
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            to:
              not:
                enum:
                - null
                - false
        - required: []
          properties:
            to:
              enum:
              - null
              - false
            to_any:
              enum:
              - null
              - false
            visit:
              enum:
              - null
              - false
        - required:
          - to_any
          - visit
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            visit:
              not:
                enum:
                - null
                - false
        - required:
          - visit
          - count_routes
          properties:
            visit:
              not:
                enum:
                - null
                - false
            count_routes:
              not:
                enum:
                - null
                - false
        - required:
          - include_closest
          - visit
          properties:
            include_closest:
              not:
                enum:
                - null
                - false
            visit:
              not:
                enum:
                - null
                - false
      then: false
    MapAnswer:
      type: object
      description: The answer for every square at once.
      required:
      - map
      - max
      - farthest
      properties:
        map:
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
          description: 'Row by row: the fewest moves, or on a wall the least difficulty; `null` with no route.'
        max:
          type: integer
          format: int32
          description: The greatest value in `map`.
          minimum: 0
        farthest:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The squares that hold `max`, row by row.
      additionalProperties: true
    BishopMapRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        fen:
          anyOf:
          - type: string
            pattern: ^(\[FEN ")?([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}([ _][wb]([ _].*)?)?("\])?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied. It may have `_` for its spaces, or be inside PGN''s `[FEN "…"]`.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks, and every move that leaves the mover''s own king attacked. The default is false.'
        size:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - $ref: '#/components/schemas/BoardGrid'
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one. It may also be one string with line breaks.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
      additionalProperties: false
      required:
      - from
      if:
        anyOf:
        - required:
          - avoid_attacked
          properties:
            avoid_attacked:
              not:
                enum:
                - null
                - false
            fen:
              enum:
              - null
              - false
        - required:
          - size
          - grid
          properties:
            size:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - size
          properties:
            fen:
              not:
                enum:
                - null
                - false
            size:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - grid
          properties:
            fen:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
      then: false
    KnightMapRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        fen:
          anyOf:
          - type: string
            pattern: ^(\[FEN ")?([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}([ _][wb]([ _].*)?)?("\])?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied. It may have `_` for its spaces, or be inside PGN''s `[FEN "…"]`.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks, and every move that leaves the mover''s own king attacked. The default is false.'
        leap:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            contains:
              not:
                const: 0
          - type: 'null'
          description: Any leaper's move, not both 0. The default is `[1, 2]`.
        size:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - $ref: '#/components/schemas/BoardGrid'
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one. It may also be one string with line breaks.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
      additionalProperties: false
      required:
      - from
      if:
        anyOf:
        - required:
          - avoid_attacked
          properties:
            avoid_attacked:
              not:
                enum:
                - null
                - false
            fen:
              enum:
              - null
              - false
        - required:
          - size
          - grid
          properties:
            size:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - size
          properties:
            fen:
              not:
                enum:
                - null
                - false
            size:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - grid
          properties:
            fen:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
      then: false
    ClimbMapRequest:
      type: object
      properties:
        grid:
          $ref: '#/components/schemas/WallGrid'
          description: Rows of 0 (air), 1 (foothold), 2 (the one start) and 3 (the one goal, which a map can do without). Strings are the quick form. It may also be one string with line breaks.
      additionalProperties: false
      required:
      - grid
    RouteMapRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        fen:
          anyOf:
          - type: string
            pattern: ^(\[FEN ")?([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}([ _][wb]([ _].*)?)?("\])?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied. It may have `_` for its spaces, or be inside PGN''s `[FEN "…"]`.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks, and every move that leaves the mover''s own king attacked. The default is false.'
        piece:
          anyOf:
          - $ref: '#/components/schemas/Piece'
          - type: 'null'
          description: It is required, unless `fen` has a piece other than a pawn on `from`.
        size:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - $ref: '#/components/schemas/BoardGrid'
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one. It may also be one string with line breaks.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
      additionalProperties: false
      required:
      - from
      if:
        anyOf:
        - required:
          - avoid_attacked
          properties:
            avoid_attacked:
              not:
                enum:
                - null
                - false
            fen:
              enum:
              - null
              - false
        - required: []
          properties:
            piece:
              enum:
              - null
              - false
            fen:
              enum:
              - null
              - false
        - required:
          - size
          - grid
          properties:
            size:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - size
          properties:
            fen:
              not:
                enum:
                - null
                - false
            size:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - grid
          properties:
            fen:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
      then: false
    BoardCheck:
      description: The verdict on a path across a board.
      type: object
      properties:
        legal:
          type: boolean
          description: It begins at the start, and every move is allowed.
        complete:
          type: boolean
          description: It is legal, ends on a goal, and has stopped wherever else it must.
        optimal:
          type: boolean
          description: It is complete and as good as `best`.
        moves:
          type: integer
          format: int32
          description: The moves of the given path.
          minimum: 0
        fault:
          oneOf:
          - $ref: '#/components/schemas/Fault'
          - type: 'null'
        best:
          $ref: '#/components/schemas/BoardAnswer'
        rest:
          oneOf:
          - $ref: '#/components/schemas/BoardAnswer'
            description: 'With `hint` and a legal path: the best way on from its last square.'
          - type: 'null'
        on_track:
          type:
          - boolean
          - 'null'
          description: 'With `hint` and a legal path: whether it can still end as optimal.'
      required:
      - legal
      - complete
      - optimal
      - moves
      - fault
      - best
      - rest
      - on_track
      additionalProperties: true
    Fault:
      type: object
      description: The first thing wrong with a path.
      required:
      - index
      - code
      - detail
      properties:
        index:
          type: integer
          description: The index in `path` of the square at fault.
          minimum: 0
        code:
          $ref: '#/components/schemas/FaultCode'
        detail:
          type: string
          description: The same in words, for a player. A release may reword it.
      additionalProperties: true
    FaultCode:
      type: string
      description: What is wrong with a square. A release may add values.
      x-extensible-enum:
      - wrong_start
      - off_board
      - blocked_square
      - avoided_square
      - illegal_move
      - jump_too_high
      - over_budget
    BishopCheckRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        fen:
          anyOf:
          - type: string
            pattern: ^(\[FEN ")?([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}([ _][wb]([ _].*)?)?("\])?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied. It may have `_` for its spaces, or be inside PGN''s `[FEN "…"]`.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks, and every move that leaves the mover''s own king attacked. The default is false.'
        size:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - $ref: '#/components/schemas/BoardGrid'
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one. It may also be one string with line breaks.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        to:
          anyOf:
          - $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Where the route ends.
        to_any:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
          - type: 'null'
          description: 'In place of `to`: the route ends on the nearest of these.'
        visit:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
            maxItems: 16
          - type: 'null'
          description: Squares that the route must stop on, in any order. With it, `to` may be left out.
        include_path:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to return the route itself. The default is true.
        count_routes:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `route_count`. The default is false.
        path:
          type: array
          items:
            $ref: '#/components/schemas/SquareOrName'
          minItems: 1
          description: The squares to judge, from the start on. It may stop short of the goal.
        hint:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `rest` and `on_track`. The default is false.
      additionalProperties: false
      required:
      - from
      - path
      if:
        anyOf:
        - required:
          - avoid_attacked
          properties:
            avoid_attacked:
              not:
                enum:
                - null
                - false
            fen:
              enum:
              - null
              - false
        - required:
          - size
          - grid
          properties:
            size:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - size
          properties:
            fen:
              not:
                enum:
                - null
                - false
            size:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - grid
          properties:
            fen:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - to_any
          - to
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            to:
              not:
                enum:
                - null
                - false
        - required: []
          properties:
            to:
              enum:
              - null
              - false
            to_any:
              enum:
              - null
              - false
            visit:
              enum:
              - null
              - false
        - required:
          - to_any
          - visit
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            visit:
              not:
                enum:
                - null
                - false
        - required:
          - visit
          - count_routes
          properties:
            visit:
              not:
                enum:
                - null
                - false
            count_routes:
              not:
                enum:
                - null
                - false
      then: false
    KnightCheckRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        fen:
          anyOf:
          - type: string
            pattern: ^(\[FEN ")?([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}([ _][wb]([ _].*)?)?("\])?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied. It may have `_` for its spaces, or be inside PGN''s `[FEN "…"]`.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks, and every move that leaves the mover''s own king attacked. The default is false.'
        leap:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            contains:
              not:
                const: 0
          - type: 'null'
          description: Any leaper's move, not both 0. The default is `[1, 2]`.
        size:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - $ref: '#/components/schemas/BoardGrid'
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one. It may also be one string with line breaks.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        to:
          anyOf:
          - $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Where the route ends.
        to_any:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
          - type: 'null'
          description: 'In place of `to`: the route ends on the nearest of these.'
        visit:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
            maxItems: 16
          - type: 'null'
          description: Squares that the route must stop on, in any order. With it, `to` may be left out.
        include_path:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to return the route itself. The default is true.
        count_routes:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `route_count`. The default is false.
        path:
          type: array
          items:
            $ref: '#/components/schemas/SquareOrName'
          minItems: 1
          description: The squares to judge, from the start on. It may stop short of the goal.
        hint:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `rest` and `on_track`. The default is false.
      additionalProperties: false
      required:
      - from
      - path
      if:
        anyOf:
        - required:
          - avoid_attacked
          properties:
            avoid_attacked:
              not:
                enum:
                - null
                - false
            fen:
              enum:
              - null
              - false
        - required:
          - size
          - grid
          properties:
            size:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - size
          properties:
            fen:
              not:
                enum:
                - null
                - false
            size:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - grid
          properties:
            fen:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - to_any
          - to
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            to:
              not:
                enum:
                - null
                - false
        - required: []
          properties:
            to:
              enum:
              - null
              - false
            to_any:
              enum:
              - null
              - false
            visit:
              enum:
              - null
              - false
        - required:
          - to_any
          - visit
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            visit:
              not:
                enum:
                - null
                - false
        - required:
          - visit
          - count_routes
          properties:
            visit:
              not:
                enum:
                - null
                - false
            count_routes:
              not:
                enum:
                - null
                - false
      then: false
    ClimbCheck:
      description: The verdict on a path up a wall. It is optimal if it is no harder than the wall.
      type: object
      properties:
        legal:
          type: boolean
          description: It begins at the start, and every move is allowed.
        complete:
          type: boolean
          description: It is legal, ends on a goal, and has stopped wherever else it must.
        optimal:
          type: boolean
          description: It is complete and as good as `best`.
        moves:
          type: integer
          format: int32
          description: The moves of the given path.
          minimum: 0
        fault:
          oneOf:
          - $ref: '#/components/schemas/Fault'
          - type: 'null'
        path_difficulty:
          type:
          - integer
          - 'null'
          format: int32
          description: The highest jump of the given path, if that is legal.
          minimum: 0
        best:
          $ref: '#/components/schemas/ClimbAnswer'
        rest:
          oneOf:
          - $ref: '#/components/schemas/ClimbAnswer'
            description: 'With `hint` and a legal path: the easiest way on from its last foothold.'
          - type: 'null'
        on_track:
          type:
          - boolean
          - 'null'
          description: 'With `hint` and a legal path: whether it can still end as optimal.'
      required:
      - legal
      - complete
      - optimal
      - moves
      - fault
      - path_difficulty
      - best
      - rest
      - on_track
      additionalProperties: true
    ClimbCheckRequest:
      type: object
      properties:
        grid:
          $ref: '#/components/schemas/WallGrid'
          description: Rows of 0 (air), 1 (foothold), 2 (the one start) and 3 (the one goal, which a map can do without). Strings are the quick form. It may also be one string with line breaks.
        max_jump:
          anyOf:
          - type: integer
            minimum: 0
          - type: 'null'
          description: The highest jump that this climber can make. The default is as high as it takes.
        include_path:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to return the route itself. The default is true.
        count_routes:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `route_count`. The default is false.
        path:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          minItems: 1
          description: The footholds to judge, from the start on. It may stop short of the goal.
        hint:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `rest` and `on_track`. The default is false.
      additionalProperties: false
      required:
      - grid
      - path
    RouteCheckRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        fen:
          anyOf:
          - type: string
            pattern: ^(\[FEN ")?([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}([ _][wb]([ _].*)?)?("\])?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied. It may have `_` for its spaces, or be inside PGN''s `[FEN "…"]`.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks, and every move that leaves the mover''s own king attacked. The default is false.'
        piece:
          anyOf:
          - $ref: '#/components/schemas/Piece'
          - type: 'null'
          description: It is required, unless `fen` has a piece other than a pawn on `from`.
        size:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - $ref: '#/components/schemas/BoardGrid'
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one. It may also be one string with line breaks.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        to:
          anyOf:
          - $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Where the route ends.
        to_any:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
          - type: 'null'
          description: 'In place of `to`: the route ends on the nearest of these.'
        visit:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
            maxItems: 16
          - type: 'null'
          description: Squares that the route must stop on, in any order. With it, `to` may be left out.
        include_path:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to return the route itself. The default is true.
        count_routes:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `route_count`. The default is false.
        path:
          type: array
          items:
            $ref: '#/components/schemas/SquareOrName'
          minItems: 1
          description: The squares to judge, from the start on. It may stop short of the goal.
        hint:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `rest` and `on_track`. The default is false.
      additionalProperties: false
      required:
      - from
      - path
      if:
        anyOf:
        - required:
          - avoid_attacked
          properties:
            avoid_attacked:
              not:
                enum:
                - null
                - false
            fen:
              enum:
              - null
              - false
        - required: []
          properties:
            piece:
              enum:
              - null
              - false
            fen:
              enum:
              - null
              - false
        - required:
          - size
          - grid
          properties:
            size:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - size
          properties:
            fen:
              not:
                enum:
                - null
                - false
            size:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - grid
          properties:
            fen:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - to_any
          - to
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            to:
              not:
                enum:
                - null
                - false
        - required: []
          properties:
            to:
              enum:
              - null
              - false
            to_any:
              enum:
              - null
              - false
            visit:
              enum:
              - null
              - false
        - required:
          - to_any
          - visit
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            visit:
              not:
                enum:
                - null
                - false
        - required:
          - visit
          - count_routes
          properties:
            visit:
              not:
                enum:
                - null
                - false
            count_routes:
              not:
                enum:
                - null
                - false
      then: false
    RangeAnswer:
      type: object
      description: The squares within `max_moves`.
      required:
      - layers
      properties:
        layers:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Square'
          description: |-
            For each number of moves from 0 on, the squares that take exactly so many, row by row. It
            ends at `max_moves`, or with the first layer that is empty.
      additionalProperties: true
    RouteRangeRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        fen:
          anyOf:
          - type: string
            pattern: ^(\[FEN ")?([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}([ _][wb]([ _].*)?)?("\])?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied. It may have `_` for its spaces, or be inside PGN''s `[FEN "…"]`.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks, and every move that leaves the mover''s own king attacked. The default is false.'
        piece:
          anyOf:
          - $ref: '#/components/schemas/Piece'
          - type: 'null'
          description: It is required, unless `fen` has a piece other than a pawn on `from`.
        size:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - $ref: '#/components/schemas/BoardGrid'
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one. It may also be one string with line breaks.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        max_moves:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: The most moves to look ahead. With 1, `layers[1]` is the piece's legal moves.
      additionalProperties: false
      required:
      - from
      - max_moves
      if:
        anyOf:
        - required:
          - avoid_attacked
          properties:
            avoid_attacked:
              not:
                enum:
                - null
                - false
            fen:
              enum:
              - null
              - false
        - required: []
          properties:
            piece:
              enum:
              - null
              - false
            fen:
              enum:
              - null
              - false
        - required:
          - size
          - grid
          properties:
            size:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - size
          properties:
            fen:
              not:
                enum:
                - null
                - false
            size:
              not:
                enum:
                - null
                - false
        - required:
          - fen
          - grid
          properties:
            fen:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
      then: false
    TableAnswer:
      type: object
      description: The fewest moves from each source to each target.
      required:
      - table
      properties:
        table:
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
          description: A row for each source and a column for each target; `null` with no route.
      additionalProperties: true
    RouteTableRequest:
      type: object
      properties:
        piece:
          $ref: '#/components/schemas/Piece'
          description: A piece's name, or its moves.
        sources:
          type: array
          items:
            $ref: '#/components/schemas/SquareOrName'
          description: 'The squares to start from: one row of the table each.'
        targets:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: 'The squares to go to: one column each. The default is `sources`.'
        size:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - $ref: '#/components/schemas/BoardGrid'
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one. It may also be one string with line breaks.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
      additionalProperties: false
      required:
      - piece
      - sources
      if:
        anyOf:
        - required:
          - size
          - grid
          properties:
            size:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
      then: false
    EaseAnswer:
      type: object
      description: |-
        A wall made easy enough. `add`, `grid` and `eased` are `null` only if `max_jump` is 0 and the ends
        are in different rows.
      required:
      - difficulty
      - add
      - grid
      - eased
      properties:
        difficulty:
          type:
          - integer
          - 'null'
          format: int32
          description: The difficulty of the wall as it was given; `null` if it has no route.
          minimum: 0
        add:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: The fewest squares of air to turn into footholds, row by row.
        grid:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The wall with those footholds, one string a row.
        eased:
          oneOf:
          - $ref: '#/components/schemas/ClimbAnswer'
            description: What `/climb` says of `grid`.
          - type: 'null'
      additionalProperties: true
    ClimbEaseRequest:
      type: object
      properties:
        grid:
          $ref: '#/components/schemas/WallGrid'
          description: Rows of 0 (air), 1 (foothold), 2 (the one start) and 3 (the one goal, which a map can do without). Strings are the quick form. It may also be one string with line breaks.
        max_jump:
          type: integer
          minimum: 0
          description: The difficulty to bring the wall down to.
      additionalProperties: false
      required:
      - grid
      - max_jump
    GeneratedBoard:
      type: object
      description: A new puzzle on a board, and its solution.
      required:
      - puzzle
      - answer
      properties:
        puzzle:
          $ref: '#/components/schemas/BoardPuzzle'
        answer:
          $ref: '#/components/schemas/BoardAnswer'
      additionalProperties: true
    BoardPuzzle:
      type: object
      description: A request for `/route`.
      required:
      - piece
      - grid
      - from
      - to
      properties:
        piece:
          $ref: '#/components/schemas/Piece'
        grid:
          type: array
          items:
            type: string
          description: One string a row, with `.` for a free square and `#` for a blocked one.
        from:
          $ref: '#/components/schemas/Square'
        to:
          $ref: '#/components/schemas/Square'
      additionalProperties: true
    PuzzleSize:
      anyOf:
      - type: integer
        minimum: 1
        maximum: 100
      - type: array
        items:
          type: integer
          minimum: 1
          maximum: 100
        minItems: 2
        maxItems: 2
      description: The side, or `[rows, cols]`.
    RouteGenerateRequest:
      type: object
      properties:
        piece:
          $ref: '#/components/schemas/Piece'
          description: A piece's name, or its moves.
        moves:
          type: integer
          minimum: 1
          description: How many moves the one shortest route takes.
        size:
          anyOf:
          - $ref: '#/components/schemas/PuzzleSize'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        seed:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            format: int64
          - type: 'null'
          description: The same seed gives the same result, within one release. The default is 0.
      additionalProperties: false
      required:
      - piece
      - moves
    GeneratedWall:
      type: object
      description: A new wall, and its solution.
      required:
      - puzzle
      - answer
      properties:
        puzzle:
          $ref: '#/components/schemas/WallPuzzle'
        answer:
          $ref: '#/components/schemas/ClimbAnswer'
      additionalProperties: true
    WallPuzzle:
      type: object
      description: A request for `/climb`.
      required:
      - grid
      properties:
        grid:
          type: array
          items:
            type: string
          description: One string a row, of 0 (air), 1 (foothold), 2 (the start) and 3 (the goal).
      additionalProperties: true
    ClimbGenerateRequest:
      type: object
      properties:
        difficulty:
          type: integer
          minimum: 1
          description: The highest jump that the easiest route needs.
        size:
          anyOf:
          - $ref: '#/components/schemas/PuzzleSize'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is `[12, 16]`.
        seed:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            format: int64
          - type: 'null'
          description: The same seed gives the same result, within one release. The default is 0.
      additionalProperties: false
      required:
      - difficulty
    WalkAnswer:
      type: object
      description: A cheapest walk.
      required:
      - reachable
      - cost
      - moves
      - path
      - reason
      - closest
      - stop
      properties:
        reachable:
          type: boolean
          description: Whether there is a route.
        cost:
          type:
          - number
          - 'null'
          format: double
          description: The least cost, to six decimals.
        moves:
          type:
          - integer
          - 'null'
          format: int32
          description: The steps of `path`.
          minimum: 0
        path:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Every square of a walk of that cost, both ends included.
        reason:
          oneOf:
          - $ref: '#/components/schemas/Reason'
          - type: 'null'
        closest:
          oneOf:
          - $ref: '#/components/schemas/WalkClosest'
          - type: 'null'
        stop:
          oneOf:
          - $ref: '#/components/schemas/TurnEnd'
          - type: 'null'
      additionalProperties: true
    WalkClosest:
      type: object
      description: 'With `include_closest` and no route: a cheapest walk to the reachable square nearest a goal.'
      required:
      - cost
      - moves
      - path
      properties:
        cost:
          type: number
          format: double
        moves:
          type: integer
          format: int32
          minimum: 0
        path:
          type: array
          items:
            $ref: '#/components/schemas/Square'
      additionalProperties: true
    TurnEnd:
      type: object
      description: 'With `max_cost`: how far the walker gets this turn along `path`, or else along `closest`.'
      required:
      - square
      - moves
      - cost
      properties:
        square:
          $ref: '#/components/schemas/Square'
          description: The last square within the budget that is neither avoided nor occupied.
        moves:
          type: integer
          format: int32
          minimum: 0
        cost:
          type: number
          format: double
      additionalProperties: true
    TerrainRow:
      anyOf:
      - type: string
      - type: array
        items:
          type:
          - number
          - 'null'
          format: double
          minimum: -2147483648.0
          maximum: 4294967295.0
      - type: array
        items:
          anyOf:
          - type:
            - number
            - 'null'
            format: double
            minimum: -2147483648.0
            maximum: 4294967295.0
          - type: string
            minLength: 1
            maxLength: 2
      description: A row, as text or as a list of cells.
    TerrainGrid:
      anyOf:
      - type: array
        items:
          type: string
        minItems: 1
      - type: array
        items:
          type: array
          items:
            type:
            - number
            - 'null'
            format: double
            minimum: -2147483648.0
            maximum: 4294967295.0
        minItems: 1
      - type: array
        items:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 2
        minItems: 1
      - type: array
        items:
          $ref: '#/components/schemas/TerrainRow'
        minItems: 1
      - type: string
      description: A list of rows, or one string with a row on each line.
    Costs:
      type: object
      propertyNames:
        pattern: ^(other|-?([0-9]{1,18}|[0-9]{1,10}\.[0-9]{1,14})([eE][-+]?[0-9]{1,2})?|[\s\S]\uFE0F?)$
      additionalProperties:
        type:
        - number
        - 'null'
        format: double
        minimum: 0.0
        maximum: 1000000.0
      description: A cost for each cell, by its character or number.
    HexLayout:
      type: string
      enum:
      - odd-r
      - even-r
      - odd-q
      - even-q
      - axial
      description: Odd or even rows (`r`) are shifted right, or columns (`q`) down. With `axial`, each row lies half a hex right of the one above.
    CutCorners:
      type: string
      enum:
      - never
      - one
      - always
      description: Neither of the two squares may be blocked, one may, or both.
    WalkRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the walker starts.
        grid:
          anyOf:
          - $ref: '#/components/schemas/TerrainGrid'
          - type: 'null'
          description: Rows of characters or of numbers, Tiled's CSV, or a map in the Moving AI format. It is required, unless a batch's `terrain` has it.
        costs:
          anyOf:
          - $ref: '#/components/schemas/Costs'
          - type: 'null'
          description: What it costs to step onto each cell, or `null` if that is blocked. The key `other` covers every cell that has no cost. Unless they are here, `.` costs 1 and `#` is blocked.
        numbers_are_costs:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether a digit or a number that has no key in `costs` costs itself. The default is false.
        hex:
          anyOf:
          - $ref: '#/components/schemas/HexLayout'
          - type: 'null'
          description: Says that the squares are hexes, and which of the grid's rows or columns are shifted.
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        barriers:
          anyOf:
          - type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/SquareOrName'
              minItems: 2
              maxItems: 2
          - type: 'null'
          description: Pairs of squares that share a side and have no step between them, as at a fence or a shut door.
        one_way:
          anyOf:
          - type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/SquareOrName'
              minItems: 2
              maxItems: 2
          - type: 'null'
          description: Pairs `[a, b]` of squares that share a side and have no step from `b` to `a`, as at a ledge.
        directions:
          anyOf:
          - type: integer
            minimum: 4
            maximum: 8
            multipleOf: 4
          - type: 'null'
          description: 4, or 8 with the diagonals. The default is 4, and 8 for a map in the Moving AI format.
        diagonal_cost:
          anyOf:
          - type: number
            format: double
            minimum: 1.0
            maximum: 2.0
          - type: 'null'
          description: 'With 8 directions: what a diagonal step multiplies its square''s cost by. The default is √2.'
        cut_corners:
          anyOf:
          - $ref: '#/components/schemas/CutCorners'
          - type: 'null'
          description: 'With 8 directions: how many of the two squares that a diagonal step passes between may be blocked. The default is `never`.'
        steps:
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              minItems: 2
              maxItems: 2
              contains:
                not:
                  const: 0
            minItems: 1
            maxItems: 64
          - type: 'null'
          description: 'In place of those three: moves of `[rows, cols]` that jump over anything, exactly as given.'
        to:
          anyOf:
          - $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Where the route ends.
        to_any:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
          - type: 'null'
          description: 'In place of `to`: the route ends on the nearest of these.'
        next_to:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to end beside a goal and not on it, as for an attack. The default is false.
        include_path:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to return the walk itself. The default is true.
        max_cost:
          anyOf:
          - type: number
            format: double
            minimum: 0.0
          - type: 'null'
          description: What the walker may spend this turn.
        include_closest:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `closest` when there is no route. The default is false.
      additionalProperties: false
      required:
      - from
      if:
        anyOf:
        - required:
          - steps
          - directions
          properties:
            steps:
              not:
                enum:
                - null
                - false
            directions:
              not:
                enum:
                - null
                - false
        - required:
          - steps
          - diagonal_cost
          properties:
            steps:
              not:
                enum:
                - null
                - false
            diagonal_cost:
              not:
                enum:
                - null
                - false
        - required:
          - steps
          - cut_corners
          properties:
            steps:
              not:
                enum:
                - null
                - false
            cut_corners:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - directions
          properties:
            hex:
              not:
                enum:
                - null
                - false
            directions:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - diagonal_cost
          properties:
            hex:
              not:
                enum:
                - null
                - false
            diagonal_cost:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - cut_corners
          properties:
            hex:
              not:
                enum:
                - null
                - false
            cut_corners:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - steps
          properties:
            hex:
              not:
                enum:
                - null
                - false
            steps:
              not:
                enum:
                - null
                - false
        - allOf:
          - required:
            - directions
            properties:
              directions:
                const: 4
          anyOf:
          - required:
            - diagonal_cost
            properties:
              diagonal_cost:
                not:
                  type: 'null'
          - required:
            - cut_corners
            properties:
              cut_corners:
                not:
                  type: 'null'
        - required:
          - to_any
          - to
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            to:
              not:
                enum:
                - null
                - false
        - required: []
          properties:
            to:
              enum:
              - null
              - false
            to_any:
              enum:
              - null
              - false
      then: false
    WalkRangeAnswer:
      type: object
      description: Where a walker can stand for `max_cost`.
      required:
      - squares
      - paths
      properties:
        squares:
          type: array
          items:
            $ref: '#/components/schemas/Reached'
          description: The cheapest first, and then row by row.
        paths:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              $ref: '#/components/schemas/Square'
          description: 'With `include_paths`: a cheapest walk to each of `squares`, in the same order.'
      additionalProperties: true
    Reached:
      type: object
      description: A square, and the least that it costs to get there.
      required:
      - square
      - cost
      properties:
        square:
          $ref: '#/components/schemas/Square'
        cost:
          type: number
          format: double
      additionalProperties: true
    WalkRangeRequest:
      type: object
      properties:
        from:
          anyOf:
          - $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Where the walker starts.
        from_any:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
          - type: 'null'
          description: 'In place of `from`: each square has the least that any of these starts gives. Blocked ones are left out.'
        grid:
          anyOf:
          - $ref: '#/components/schemas/TerrainGrid'
          - type: 'null'
          description: Rows of characters or of numbers, Tiled's CSV, or a map in the Moving AI format. It is required, unless a batch's `terrain` has it.
        costs:
          anyOf:
          - $ref: '#/components/schemas/Costs'
          - type: 'null'
          description: What it costs to step onto each cell, or `null` if that is blocked. The key `other` covers every cell that has no cost. Unless they are here, `.` costs 1 and `#` is blocked.
        numbers_are_costs:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether a digit or a number that has no key in `costs` costs itself. The default is false.
        hex:
          anyOf:
          - $ref: '#/components/schemas/HexLayout'
          - type: 'null'
          description: Says that the squares are hexes, and which of the grid's rows or columns are shifted.
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        barriers:
          anyOf:
          - type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/SquareOrName'
              minItems: 2
              maxItems: 2
          - type: 'null'
          description: Pairs of squares that share a side and have no step between them, as at a fence or a shut door.
        one_way:
          anyOf:
          - type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/SquareOrName'
              minItems: 2
              maxItems: 2
          - type: 'null'
          description: Pairs `[a, b]` of squares that share a side and have no step from `b` to `a`, as at a ledge.
        directions:
          anyOf:
          - type: integer
            minimum: 4
            maximum: 8
            multipleOf: 4
          - type: 'null'
          description: 4, or 8 with the diagonals. The default is 4, and 8 for a map in the Moving AI format.
        diagonal_cost:
          anyOf:
          - type: number
            format: double
            minimum: 1.0
            maximum: 2.0
          - type: 'null'
          description: 'With 8 directions: what a diagonal step multiplies its square''s cost by. The default is √2.'
        cut_corners:
          anyOf:
          - $ref: '#/components/schemas/CutCorners'
          - type: 'null'
          description: 'With 8 directions: how many of the two squares that a diagonal step passes between may be blocked. The default is `never`.'
        steps:
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              minItems: 2
              maxItems: 2
              contains:
                not:
                  const: 0
            minItems: 1
            maxItems: 64
          - type: 'null'
          description: 'In place of those three: moves of `[rows, cols]` that jump over anything, exactly as given.'
        max_cost:
          type: number
          format: double
          minimum: 0.0
          description: What the walker may spend.
        include_paths:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to fill `paths`. The default is false.
      additionalProperties: false
      if:
        anyOf:
        - required:
          - from_any
          - from
          properties:
            from_any:
              not:
                enum:
                - null
                - false
            from:
              not:
                enum:
                - null
                - false
        - required:
          - steps
          - directions
          properties:
            steps:
              not:
                enum:
                - null
                - false
            directions:
              not:
                enum:
                - null
                - false
        - required:
          - steps
          - diagonal_cost
          properties:
            steps:
              not:
                enum:
                - null
                - false
            diagonal_cost:
              not:
                enum:
                - null
                - false
        - required:
          - steps
          - cut_corners
          properties:
            steps:
              not:
                enum:
                - null
                - false
            cut_corners:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - directions
          properties:
            hex:
              not:
                enum:
                - null
                - false
            directions:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - diagonal_cost
          properties:
            hex:
              not:
                enum:
                - null
                - false
            diagonal_cost:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - cut_corners
          properties:
            hex:
              not:
                enum:
                - null
                - false
            cut_corners:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - steps
          properties:
            hex:
              not:
                enum:
                - null
                - false
            steps:
              not:
                enum:
                - null
                - false
        - allOf:
          - required:
            - directions
            properties:
              directions:
                const: 4
          anyOf:
          - required:
            - diagonal_cost
            properties:
              diagonal_cost:
                not:
                  type: 'null'
          - required:
            - cut_corners
            properties:
              cut_corners:
                not:
                  type: 'null'
        - required: []
          properties:
            from:
              enum:
              - null
              - false
            from_any:
              enum:
              - null
              - false
      then: false
      required:
      - max_cost
    WalkMapAnswer:
      type: object
      description: The cost of a walk to or from every square at once.
      required:
      - map
      - max
      - farthest
      - next
      properties:
        map:
          type: array
          items:
            type: array
            items:
              type:
              - number
              - 'null'
              format: double
          description: 'Row by row: the least cost; `null` with no route.'
        max:
          type: number
          format: double
          description: The greatest value in `map`.
        farthest:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The squares that hold `max`, row by row.
        next:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              oneOf:
              - $ref: '#/components/schemas/Square'
              - type: 'null'
          description: |-
            With `include_next`, row by row: the next square of a cheapest walk to a goal; `null` on a goal and
            with no route.
      additionalProperties: true
    WalkMapRequest:
      type: object
      properties:
        from:
          anyOf:
          - $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Where the walker starts.
        from_any:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
          - type: 'null'
          description: 'In place of `from`: each square has the least that any of these starts gives. Blocked ones are left out.'
        to:
          anyOf:
          - $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Where the route ends.
        to_any:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
          - type: 'null'
          description: 'In place of `to`: the route ends on the nearest of these.'
        grid:
          anyOf:
          - $ref: '#/components/schemas/TerrainGrid'
          - type: 'null'
          description: Rows of characters or of numbers, Tiled's CSV, or a map in the Moving AI format. It is required, unless a batch's `terrain` has it.
        costs:
          anyOf:
          - $ref: '#/components/schemas/Costs'
          - type: 'null'
          description: What it costs to step onto each cell, or `null` if that is blocked. The key `other` covers every cell that has no cost. Unless they are here, `.` costs 1 and `#` is blocked.
        numbers_are_costs:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether a digit or a number that has no key in `costs` costs itself. The default is false.
        hex:
          anyOf:
          - $ref: '#/components/schemas/HexLayout'
          - type: 'null'
          description: Says that the squares are hexes, and which of the grid's rows or columns are shifted.
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        barriers:
          anyOf:
          - type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/SquareOrName'
              minItems: 2
              maxItems: 2
          - type: 'null'
          description: Pairs of squares that share a side and have no step between them, as at a fence or a shut door.
        one_way:
          anyOf:
          - type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/SquareOrName'
              minItems: 2
              maxItems: 2
          - type: 'null'
          description: Pairs `[a, b]` of squares that share a side and have no step from `b` to `a`, as at a ledge.
        directions:
          anyOf:
          - type: integer
            minimum: 4
            maximum: 8
            multipleOf: 4
          - type: 'null'
          description: 4, or 8 with the diagonals. The default is 4, and 8 for a map in the Moving AI format.
        diagonal_cost:
          anyOf:
          - type: number
            format: double
            minimum: 1.0
            maximum: 2.0
          - type: 'null'
          description: 'With 8 directions: what a diagonal step multiplies its square''s cost by. The default is √2.'
        cut_corners:
          anyOf:
          - $ref: '#/components/schemas/CutCorners'
          - type: 'null'
          description: 'With 8 directions: how many of the two squares that a diagonal step passes between may be blocked. The default is `never`.'
        steps:
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              minItems: 2
              maxItems: 2
              contains:
                not:
                  const: 0
            minItems: 1
            maxItems: 64
          - type: 'null'
          description: 'In place of those three: moves of `[rows, cols]` that jump over anything, exactly as given.'
        include_next:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `to` or `to_any`: whether to fill `next`. The default is false.'
      additionalProperties: false
      if:
        anyOf:
        - required:
          - from_any
          - from
          properties:
            from_any:
              not:
                enum:
                - null
                - false
            from:
              not:
                enum:
                - null
                - false
        - required:
          - to_any
          - to
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            to:
              not:
                enum:
                - null
                - false
        - required:
          - steps
          - directions
          properties:
            steps:
              not:
                enum:
                - null
                - false
            directions:
              not:
                enum:
                - null
                - false
        - required:
          - steps
          - diagonal_cost
          properties:
            steps:
              not:
                enum:
                - null
                - false
            diagonal_cost:
              not:
                enum:
                - null
                - false
        - required:
          - steps
          - cut_corners
          properties:
            steps:
              not:
                enum:
                - null
                - false
            cut_corners:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - directions
          properties:
            hex:
              not:
                enum:
                - null
                - false
            directions:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - diagonal_cost
          properties:
            hex:
              not:
                enum:
                - null
                - false
            diagonal_cost:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - cut_corners
          properties:
            hex:
              not:
                enum:
                - null
                - false
            cut_corners:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - steps
          properties:
            hex:
              not:
                enum:
                - null
                - false
            steps:
              not:
                enum:
                - null
                - false
        - allOf:
          - required:
            - directions
            properties:
              directions:
                const: 4
          anyOf:
          - required:
            - diagonal_cost
            properties:
              diagonal_cost:
                not:
                  type: 'null'
          - required:
            - cut_corners
            properties:
              cut_corners:
                not:
                  type: 'null'
        - required: []
          properties:
            from:
              enum:
              - null
              - false
            from_any:
              enum:
              - null
              - false
            to:
              enum:
              - null
              - false
            to_any:
              enum:
              - null
              - false
        - required:
          - to
          - from
          properties:
            to:
              not:
                enum:
                - null
                - false
            from:
              not:
                enum:
                - null
                - false
        - required:
          - to
          - from_any
          properties:
            to:
              not:
                enum:
                - null
                - false
            from_any:
              not:
                enum:
                - null
                - false
        - required:
          - to_any
          - from
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            from:
              not:
                enum:
                - null
                - false
        - required:
          - to_any
          - from_any
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            from_any:
              not:
                enum:
                - null
                - false
        - required:
          - include_next
          - from
          properties:
            include_next:
              not:
                enum:
                - null
                - false
            from:
              not:
                enum:
                - null
                - false
        - required:
          - include_next
          - from_any
          properties:
            include_next:
              not:
                enum:
                - null
                - false
            from_any:
              not:
                enum:
                - null
                - false
      then: false
    WalkTableAnswer:
      type: object
      description: The least cost from each source to each target.
      required:
      - table
      properties:
        table:
          type: array
          items:
            type: array
            items:
              type:
              - number
              - 'null'
              format: double
          description: A row for each source and a column for each target; `null` with no route.
      additionalProperties: true
    WalkTableRequest:
      type: object
      properties:
        sources:
          type: array
          items:
            $ref: '#/components/schemas/SquareOrName'
          description: 'The squares to start from: one row of the table each.'
        targets:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: 'The squares to go to: one column each. The default is `sources`.'
        grid:
          anyOf:
          - $ref: '#/components/schemas/TerrainGrid'
          - type: 'null'
          description: Rows of characters or of numbers, Tiled's CSV, or a map in the Moving AI format. It is required, unless a batch's `terrain` has it.
        costs:
          anyOf:
          - $ref: '#/components/schemas/Costs'
          - type: 'null'
          description: What it costs to step onto each cell, or `null` if that is blocked. The key `other` covers every cell that has no cost. Unless they are here, `.` costs 1 and `#` is blocked.
        numbers_are_costs:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether a digit or a number that has no key in `costs` costs itself. The default is false.
        hex:
          anyOf:
          - $ref: '#/components/schemas/HexLayout'
          - type: 'null'
          description: Says that the squares are hexes, and which of the grid's rows or columns are shifted.
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        barriers:
          anyOf:
          - type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/SquareOrName'
              minItems: 2
              maxItems: 2
          - type: 'null'
          description: Pairs of squares that share a side and have no step between them, as at a fence or a shut door.
        one_way:
          anyOf:
          - type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/SquareOrName'
              minItems: 2
              maxItems: 2
          - type: 'null'
          description: Pairs `[a, b]` of squares that share a side and have no step from `b` to `a`, as at a ledge.
        directions:
          anyOf:
          - type: integer
            minimum: 4
            maximum: 8
            multipleOf: 4
          - type: 'null'
          description: 4, or 8 with the diagonals. The default is 4, and 8 for a map in the Moving AI format.
        diagonal_cost:
          anyOf:
          - type: number
            format: double
            minimum: 1.0
            maximum: 2.0
          - type: 'null'
          description: 'With 8 directions: what a diagonal step multiplies its square''s cost by. The default is √2.'
        cut_corners:
          anyOf:
          - $ref: '#/components/schemas/CutCorners'
          - type: 'null'
          description: 'With 8 directions: how many of the two squares that a diagonal step passes between may be blocked. The default is `never`.'
        steps:
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              minItems: 2
              maxItems: 2
              contains:
                not:
                  const: 0
            minItems: 1
            maxItems: 64
          - type: 'null'
          description: 'In place of those three: moves of `[rows, cols]` that jump over anything, exactly as given.'
      additionalProperties: false
      required:
      - sources
      if:
        anyOf:
        - required:
          - steps
          - directions
          properties:
            steps:
              not:
                enum:
                - null
                - false
            directions:
              not:
                enum:
                - null
                - false
        - required:
          - steps
          - diagonal_cost
          properties:
            steps:
              not:
                enum:
                - null
                - false
            diagonal_cost:
              not:
                enum:
                - null
                - false
        - required:
          - steps
          - cut_corners
          properties:
            steps:
              not:
                enum:
                - null
                - false
            cut_corners:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - directions
          properties:
            hex:
              not:
                enum:
                - null
                - false
            directions:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - diagonal_cost
          properties:
            hex:
              not:
                enum:
                - null
                - false
            diagonal_cost:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - cut_corners
          properties:
            hex:
              not:
                enum:
                - null
                - false
            cut_corners:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - steps
          properties:
            hex:
              not:
                enum:
                - null
                - false
            steps:
              not:
                enum:
                - null
                - false
        - allOf:
          - required:
            - directions
            properties:
              directions:
                const: 4
          anyOf:
          - required:
            - diagonal_cost
            properties:
              diagonal_cost:
                not:
                  type: 'null'
          - required:
            - cut_corners
            properties:
              cut_corners:
                not:
                  type: 'null'
      then: false
    WalkCheck:
      description: The verdict on a walk.
      type: object
      properties:
        legal:
          type: boolean
          description: It begins at the start, and every move is allowed.
        complete:
          type: boolean
          description: It is legal, ends on a goal, and has stopped wherever else it must.
        optimal:
          type: boolean
          description: It is complete and as good as `best`.
        moves:
          type: integer
          format: int32
          description: The moves of the given path.
          minimum: 0
        fault:
          oneOf:
          - $ref: '#/components/schemas/Fault'
          - type: 'null'
        cost:
          type:
          - number
          - 'null'
          format: double
          description: What the given path costs, if it is legal.
        best:
          oneOf:
          - $ref: '#/components/schemas/WalkAnswer'
            description: What `/walk` answers. With no goal it is `null` unless the path is legal.
          - type: 'null'
      required:
      - legal
      - complete
      - optimal
      - moves
      - fault
      - cost
      - best
      additionalProperties: true
    WalkCheckRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the walker starts.
        grid:
          anyOf:
          - $ref: '#/components/schemas/TerrainGrid'
          - type: 'null'
          description: Rows of characters or of numbers, Tiled's CSV, or a map in the Moving AI format. It is required, unless a batch's `terrain` has it.
        costs:
          anyOf:
          - $ref: '#/components/schemas/Costs'
          - type: 'null'
          description: What it costs to step onto each cell, or `null` if that is blocked. The key `other` covers every cell that has no cost. Unless they are here, `.` costs 1 and `#` is blocked.
        numbers_are_costs:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether a digit or a number that has no key in `costs` costs itself. The default is false.
        hex:
          anyOf:
          - $ref: '#/components/schemas/HexLayout'
          - type: 'null'
          description: Says that the squares are hexes, and which of the grid's rows or columns are shifted.
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        barriers:
          anyOf:
          - type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/SquareOrName'
              minItems: 2
              maxItems: 2
          - type: 'null'
          description: Pairs of squares that share a side and have no step between them, as at a fence or a shut door.
        one_way:
          anyOf:
          - type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/SquareOrName'
              minItems: 2
              maxItems: 2
          - type: 'null'
          description: Pairs `[a, b]` of squares that share a side and have no step from `b` to `a`, as at a ledge.
        directions:
          anyOf:
          - type: integer
            minimum: 4
            maximum: 8
            multipleOf: 4
          - type: 'null'
          description: 4, or 8 with the diagonals. The default is 4, and 8 for a map in the Moving AI format.
        diagonal_cost:
          anyOf:
          - type: number
            format: double
            minimum: 1.0
            maximum: 2.0
          - type: 'null'
          description: 'With 8 directions: what a diagonal step multiplies its square''s cost by. The default is √2.'
        cut_corners:
          anyOf:
          - $ref: '#/components/schemas/CutCorners'
          - type: 'null'
          description: 'With 8 directions: how many of the two squares that a diagonal step passes between may be blocked. The default is `never`.'
        steps:
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              minItems: 2
              maxItems: 2
              contains:
                not:
                  const: 0
            minItems: 1
            maxItems: 64
          - type: 'null'
          description: 'In place of those three: moves of `[rows, cols]` that jump over anything, exactly as given.'
        to:
          anyOf:
          - $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Where the route ends.
        to_any:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
            minItems: 1
          - type: 'null'
          description: 'In place of `to`: the route ends on the nearest of these.'
        next_to:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to end beside a goal and not on it, as for an attack. The default is false.
        include_path:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to return the walk itself. The default is true.
        max_cost:
          anyOf:
          - type: number
            format: double
            minimum: 0.0
          - type: 'null'
          description: What the walker may spend this turn.
        path:
          type: array
          items:
            $ref: '#/components/schemas/SquareOrName'
          minItems: 1
          description: The squares to judge, from the start on. With no goal, the last of them is the goal.
      additionalProperties: false
      required:
      - from
      - path
      if:
        anyOf:
        - required:
          - steps
          - directions
          properties:
            steps:
              not:
                enum:
                - null
                - false
            directions:
              not:
                enum:
                - null
                - false
        - required:
          - steps
          - diagonal_cost
          properties:
            steps:
              not:
                enum:
                - null
                - false
            diagonal_cost:
              not:
                enum:
                - null
                - false
        - required:
          - steps
          - cut_corners
          properties:
            steps:
              not:
                enum:
                - null
                - false
            cut_corners:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - directions
          properties:
            hex:
              not:
                enum:
                - null
                - false
            directions:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - diagonal_cost
          properties:
            hex:
              not:
                enum:
                - null
                - false
            diagonal_cost:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - cut_corners
          properties:
            hex:
              not:
                enum:
                - null
                - false
            cut_corners:
              not:
                enum:
                - null
                - false
        - required:
          - hex
          - steps
          properties:
            hex:
              not:
                enum:
                - null
                - false
            steps:
              not:
                enum:
                - null
                - false
        - allOf:
          - required:
            - directions
            properties:
              directions:
                const: 4
          anyOf:
          - required:
            - diagonal_cost
            properties:
              diagonal_cost:
                not:
                  type: 'null'
          - required:
            - cut_corners
            properties:
              cut_corners:
                not:
                  type: 'null'
        - required:
          - to_any
          - to
          properties:
            to_any:
              not:
                enum:
                - null
                - false
            to:
              not:
                enum:
                - null
                - false
      then: false
    Problem:
      type: object
      description: An error, as RFC 9457 describes one.
      required:
      - title
      - status
      - code
      - detail
      - pointer
      - limit
      properties:
        title:
          type: string
          description: The status's phrase.
        status:
          type: integer
          format: int32
          description: The HTTP status.
          minimum: 0
        code:
          $ref: '#/components/schemas/ErrorCode'
        detail:
          type: string
          description: What is wrong and how to put it right, for people. A release may reword it.
        pointer:
          type:
          - string
          - 'null'
          description: A JSON Pointer to the deepest value at fault.
        limit:
          oneOf:
          - $ref: '#/components/schemas/Limit'
          - type: 'null'
      additionalProperties: true
    ErrorCode:
      type: string
      description: The kind of error, for programs. A release may add values.
      x-extensible-enum:
      - empty_body
      - invalid_json
      - invalid_text
      - invalid_query
      - unreadable_file
      - not_found
      - method_not_allowed
      - read_timeout
      - body_too_large
      - unsupported_media_type
      - missing_field
      - unknown_field
      - invalid_value
      - conflicting_fields
      - invalid_grid
      - unknown_terrain
      - invalid_fen
      - off_board
      - blocked_square
      - limit_exceeded
      - no_puzzle_found
      - internal
      - overloaded
      - deadline_exceeded
    Limit:
      type: object
      description: The limit that a request ran into.
      required:
      - setting
      - max
      - actual
      properties:
        setting:
          type: string
          description: The environment variable that sets it.
        max:
          type: integer
          format: int64
          description: Its value.
          minimum: 0
        actual:
          type:
          - integer
          - 'null'
          format: int64
          description: What the request needed, if that is known.
          minimum: 0
      additionalProperties: true
    BatchResult:
      type: object
      minProperties: 1
      properties:
        bishop:
          $ref: '#/components/schemas/BoardAnswer'
        knight:
          $ref: '#/components/schemas/BoardAnswer'
        climb:
          $ref: '#/components/schemas/ClimbAnswer'
        route:
          $ref: '#/components/schemas/BoardAnswer'
        bishop_map:
          $ref: '#/components/schemas/MapAnswer'
        knight_map:
          $ref: '#/components/schemas/MapAnswer'
        climb_map:
          $ref: '#/components/schemas/MapAnswer'
        route_map:
          $ref: '#/components/schemas/MapAnswer'
        bishop_check:
          $ref: '#/components/schemas/BoardCheck'
        knight_check:
          $ref: '#/components/schemas/BoardCheck'
        climb_check:
          $ref: '#/components/schemas/ClimbCheck'
        route_check:
          $ref: '#/components/schemas/BoardCheck'
        route_range:
          $ref: '#/components/schemas/RangeAnswer'
        route_table:
          $ref: '#/components/schemas/TableAnswer'
        climb_ease:
          $ref: '#/components/schemas/EaseAnswer'
        route_generate:
          $ref: '#/components/schemas/GeneratedBoard'
        climb_generate:
          $ref: '#/components/schemas/GeneratedWall'
        walk:
          $ref: '#/components/schemas/WalkAnswer'
        walk_range:
          $ref: '#/components/schemas/WalkRangeAnswer'
        walk_map:
          $ref: '#/components/schemas/WalkMapAnswer'
        walk_table:
          $ref: '#/components/schemas/WalkTableAnswer'
        walk_check:
          $ref: '#/components/schemas/WalkCheck'
        error:
          $ref: '#/components/schemas/Problem'
      additionalProperties: true
      description: 'Exactly one key: that of the entry, or `error`.'
    BatchAnswer:
      type: object
      required:
      - results
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchResult'
      additionalProperties: true
    BatchEntry:
      type: object
      properties:
        bishop:
          $ref: '#/components/schemas/BishopRequest'
        knight:
          $ref: '#/components/schemas/KnightRequest'
        climb:
          $ref: '#/components/schemas/ClimbRequest'
        route:
          $ref: '#/components/schemas/RouteRequest'
        bishop_map:
          $ref: '#/components/schemas/BishopMapRequest'
        knight_map:
          $ref: '#/components/schemas/KnightMapRequest'
        climb_map:
          $ref: '#/components/schemas/ClimbMapRequest'
        route_map:
          $ref: '#/components/schemas/RouteMapRequest'
        bishop_check:
          $ref: '#/components/schemas/BishopCheckRequest'
        knight_check:
          $ref: '#/components/schemas/KnightCheckRequest'
        climb_check:
          $ref: '#/components/schemas/ClimbCheckRequest'
        route_check:
          $ref: '#/components/schemas/RouteCheckRequest'
        route_range:
          $ref: '#/components/schemas/RouteRangeRequest'
        route_table:
          $ref: '#/components/schemas/RouteTableRequest'
        climb_ease:
          $ref: '#/components/schemas/ClimbEaseRequest'
        route_generate:
          $ref: '#/components/schemas/RouteGenerateRequest'
        climb_generate:
          $ref: '#/components/schemas/ClimbGenerateRequest'
        walk:
          $ref: '#/components/schemas/WalkRequest'
        walk_range:
          $ref: '#/components/schemas/WalkRangeRequest'
        walk_map:
          $ref: '#/components/schemas/WalkMapRequest'
        walk_table:
          $ref: '#/components/schemas/WalkTableRequest'
        walk_check:
          $ref: '#/components/schemas/WalkCheckRequest'
      additionalProperties: false
      minProperties: 1
      maxProperties: 1
      description: Exactly one key, whose value is the request of that endpoint.
    BatchBoard:
      type: object
      properties:
        size:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - $ref: '#/components/schemas/BoardGrid'
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one. It may also be one string with line breaks.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
      additionalProperties: false
      if:
        anyOf:
        - required:
          - size
          - grid
          properties:
            size:
              not:
                enum:
                - null
                - false
            grid:
              not:
                enum:
                - null
                - false
      then: false
    BatchTerrain:
      type: object
      properties:
        grid:
          anyOf:
          - $ref: '#/components/schemas/TerrainGrid'
          - type: 'null'
          description: Rows of characters or of numbers, Tiled's CSV, or a map in the Moving AI format. It is required, unless a batch's `terrain` has it.
        costs:
          anyOf:
          - $ref: '#/components/schemas/Costs'
          - type: 'null'
          description: What it costs to step onto each cell, or `null` if that is blocked. The key `other` covers every cell that has no cost. Unless they are here, `.` costs 1 and `#` is blocked.
        numbers_are_costs:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether a digit or a number that has no key in `costs` costs itself. The default is false.
        hex:
          anyOf:
          - $ref: '#/components/schemas/HexLayout'
          - type: 'null'
          description: Says that the squares are hexes, and which of the grid's rows or columns are shifted.
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More squares that can be neither crossed nor stopped on.
        avoid:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The start is never one of them.
        barriers:
          anyOf:
          - type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/SquareOrName'
              minItems: 2
              maxItems: 2
          - type: 'null'
          description: Pairs of squares that share a side and have no step between them, as at a fence or a shut door.
        one_way:
          anyOf:
          - type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/SquareOrName'
              minItems: 2
              maxItems: 2
          - type: 'null'
          description: Pairs `[a, b]` of squares that share a side and have no step from `b` to `a`, as at a ledge.
      additionalProperties: false
      if:
        anyOf:
        - required: []
          properties:
            grid:
              enum:
              - null
              - false
      then: false
    BatchRequest:
      type: object
      properties:
        requests:
          type: array
          items:
            $ref: '#/components/schemas/BatchEntry'
          description: The entries. Their results come in the same order.
        board:
          anyOf:
          - $ref: '#/components/schemas/BatchBoard'
          - type: 'null'
          description: The board of each entry that has no `size`, `grid` or `fen` of its own.
        terrain:
          anyOf:
          - $ref: '#/components/schemas/BatchTerrain'
          - type: 'null'
          description: The terrain of each walk that has no `grid` of its own. An entry's `costs` override these key by key, and its lists add to these.
      additionalProperties: false
      required:
      - requests
    JudgeVerdict:
      type: object
      description: Whether an output is right for its input.
      required:
      - accepted
      - case
      - detail
      - passed
      - total
      - case_input
      - case_request
      properties:
        accepted:
          type: boolean
          description: Whether every case is right.
        case:
          type:
          - integer
          - 'null'
          description: The first wrong case, counted from 1. A line too many is the case after the last.
          minimum: 0
        detail:
          type:
          - string
          - 'null'
          description: What is wrong with that case, for people. A release may reword it.
        passed:
          type: integer
          description: How many of the input's cases are right.
          minimum: 0
        total:
          type: integer
          description: How many cases the input has.
          minimum: 0
        case_input:
          type:
          - string
          - 'null'
          description: The first wrong case as a whole input of its own.
        case_request:
          type:
          - object
          - 'null'
          description: The same case as a request for `/bishop`, `/knight` or `/climb`, and for its picture.
      additionalProperties: true
    JudgeCheckRequest:
      type: object
      properties:
        input:
          type: string
          description: A judge's input, as one string.
        output:
          type: string
          description: What a program printed for it, as one string.
      additionalProperties: false
      required:
      - input
      - output
    JudgeGenerateRequest:
      type: object
      properties:
        cases:
          anyOf:
          - type: integer
            minimum: 1
          - type: 'null'
          description: How many cases, up to `GRIDHOP_MAX_BATCH`. The default is 20.
        seed:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9007199254740991
            format: int64
          - type: 'null'
          description: The same seed gives the same result, within one release. The default is 0.
      additionalProperties: false
    Health:
      type: object
      description: The service is up.
      required:
      - status
      - version
      properties:
        status:
          type: string
          description: Always `ok`.
        version:
          type: string
          description: The release of gridhop that answered.
      additionalProperties: true
  responses:
    BadRequest:
      description: |-
        - `empty_body`: there is no body, or only white space.
        - `invalid_json`: bad syntax or encoding, at the line and column given, or damaged gzip.
        - `invalid_text`: a judge's text has too few cases, something left over, a bad token, a square off the board or a bad wall, or is damaged gzip.
        - `invalid_query`: the query has a field of the request. Or a picture's has an unknown key, or a bad, repeated, missing or misplaced `format`, `show` or `request`.
        - `unreadable_file`: `gridhop call` cannot read a file. The service never sends this.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Bad Request
            status: 400
            code: empty_body
            detail: there is no body, or only white space
            pointer: null
            limit: null
    NotFound:
      description: '- `not_found`: there is no such endpoint.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Not Found
            status: 404
            code: not_found
            detail: there is no such endpoint
            pointer: null
            limit: null
    MethodNotAllowed:
      description: '- `method_not_allowed`: the endpoint takes the methods in the `Allow` header.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Method Not Allowed
            status: 405
            code: method_not_allowed
            detail: the endpoint takes the methods in the `Allow` header
            pointer: null
            limit: null
    RequestTimeout:
      description: '- `read_timeout`: the body did not arrive in time.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Request Timeout
            status: 408
            code: read_timeout
            detail: the body did not arrive in time
            pointer: null
            limit: null
    ContentTooLarge:
      description: '- `body_too_large`: the body is over a limit.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Content Too Large
            status: 413
            code: body_too_large
            detail: the body is over a limit
            pointer: null
            limit: null
    UnsupportedMediaType:
      description: '- `unsupported_media_type`: the body is a multipart form, or has a `Content-Encoding` other than gzip.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unsupported Media Type
            status: 415
            code: unsupported_media_type
            detail: the body is a multipart form, or has a `Content-Encoding` other than gzip
            pointer: null
            limit: null
    UnprocessableContent:
      description: |-
        - `missing_field`: a required field is absent or `null`, or a batch entry is empty.
        - `unknown_field`: the endpoint has no such field. The detail suggests the nearest.
        - `invalid_value`: a value has the wrong type or range, a key is repeated, or a list is empty or too long.
        - `conflicting_fields`: two fields exclude each other, such as `size` and `grid`; one needs another, as `avoid_attacked` does `fen`; or a batch entry has two keys.
        - `invalid_grid`: the grid is empty or ragged or has a bad cell, or a wall lacks or repeats its start or goal.
        - `unknown_terrain`: a cell of a terrain has no cost.
        - `invalid_fen`: `fen` is not a position. The detail names the rank.
        - `off_board`: a square other than one of `path` lies outside the board.
        - `blocked_square`: a start or a piece's `to` is blocked, or a square to visit is blocked or occupied.
        - `limit_exceeded`: the board, the search, the count, the output, the batch or the memory is over its limit.
        - `no_puzzle_found`: no new puzzle like that was found. Ask for an easier or a larger one.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unprocessable Content
            status: 422
            code: missing_field
            detail: a required field is absent or `null`, or a batch entry is empty
            pointer: null
            limit: null
    InternalServerError:
      description: '- `internal`: a bug. It is logged with the request''s id, and the service goes on.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Internal Server Error
            status: 500
            code: internal
            detail: a bug. It is logged with the request's id, and the service goes on
            pointer: null
            limit: null
    ServiceUnavailable:
      description: |-
        - `overloaded`: the queue, the buffers or the memory are full. `Retry-After` says when to try again.
        - `deadline_exceeded`: no answer was ready in time.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Service Unavailable
            status: 503
            code: overloaded
            detail: the queue, the buffers or the memory are full. `Retry-After` says when to try again
            pointer: null
            limit: null
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer

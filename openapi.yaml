openapi: 3.1.0
info:
  title: gridhop
  version: 0.1.0
  description: |-
    Exact answers to three grid puzzles: a bishop's shortest route, a knight's shortest route, and the least difficulty of a climb. `/route` and its kin take any piece.

    A square is `[row, col]`, zero-based from the top left. "There is no route" is an answer, with status 200. In a request, `null` means that the field was left out, and an unknown field is an error. In a response every field is present, and is `null` if it does not apply. A release may add response fields, and values of `code` and `reason`.

    Every response carries `x-request-id`. Every error is `application/problem+json`, including the 404 `not_found` for a path that is not listed here.
servers:
- url: .
  description: this service
paths:
  /bishop:
    post:
      tags:
      - Solve
      summary: The fewest moves of a bishop, and a route
      description: ''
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
      description: ''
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
                  - 3
                - - 1
                  - 2
                - - 0
                  - 4
                squares:
                - f1
                - e3
                - d5
                - c7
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
      description: ''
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
      description: ''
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
      description: ''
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
      description: ''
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
      description: ''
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
      description: ''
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
      description: ''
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
      description: ''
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
                  - - 6
                    - 3
                  - - 4
                    - 2
                  - - 2
                    - 3
                  - - 0
                    - 4
                  squares:
                  - f1
                  - d2
                  - c4
                  - d6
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
      description: ''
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
      description: ''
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
      description: ''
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
      description: ''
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
  /route/generate:
    post:
      tags:
      - New puzzles
      summary: A new board that takes a piece so many moves, by one route only
      description: ''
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
      description: ''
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
  /batch:
    post:
      tags:
      - Batch
      summary: Many requests in one
      description: ''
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
      description: 'The count of cases, then two squares of a chessboard for each: `F 1 E 8` or `f1 e8`. With one case a line, the count may be left out. A case''s output is its moves and the squares of its route, or `Impossible`. Any legal route of up to four moves is right.'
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
      description: 'The count of cases, then two squares of a chessboard for each: `F 1 E 8` or `f1 e8`. With one case a line, the count may be left out. A case''s output is its moves and the squares of its route, or `Impossible`. Any legal route of up to four moves is right.'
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
  /judge/knight:
    post:
      tags:
      - Judge text
      summary: The output for an input file of the knight judge problem
      description: The count of cases, then for each the board's side and the row and column of the start and of the goal. A case may also be two squares of a chessboard, `b1 g6`; with one such case a line, the count may be left out. A case's output is its fewest moves, or `-1`.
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
      description: The count of cases, then for each the board's side and the row and column of the start and of the goal. A case may also be two squares of a chessboard, `b1 g6`; with one such case a line, the count may be left out. A case's output is its fewest moves, or `-1`.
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
  /judge/climb:
    post:
      tags:
      - Judge text
      summary: The output for an input file of the climb judge problem
      description: 'The count of cases, then for each a wall''s rows and columns and its cells: 0 is air, 1 a foothold, 2 the start and 3 the goal. A case''s output is `#1 2`: its number, and its difficulty or `-1`. A single wall needs no count if its rows and columns have a line to themselves. Its output is then the difficulty alone, and without a 2 it starts at the bottom left.'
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
      description: 'The count of cases, then for each a wall''s rows and columns and its cells: 0 is air, 1 a foothold, 2 the start and 3 the goal. A case''s output is `#1 2`: its number, and its difficulty or `-1`. A single wall needs no count if its rows and columns have a line to themselves. Its output is then the difficulty alone, and without a 2 it starts at the bottom left.'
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
  /draw/bishop:
    post:
      tags:
      - Pictures
      summary: A picture of what /bishop answers
      description: ''
      operationId: draw_bishop
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: The default is `answer`.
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
      description: ''
      operationId: draw_bishop_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: The default is `answer`.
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
      description: ''
      operationId: draw_knight
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: The default is `answer`.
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
      description: ''
      operationId: draw_knight_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: The default is `answer`.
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
      description: ''
      operationId: draw_climb
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: The default is `answer`.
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
      description: ''
      operationId: draw_climb_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: The default is `answer`.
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
      description: ''
      operationId: draw_route
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: The default is `answer`.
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
      description: ''
      operationId: draw_route_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
        schema:
          type: string
          enum:
          - svg
          - ascii
      - name: show
        in: query
        description: The default is `answer`.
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
      description: ''
      operationId: draw_bishop_map
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_bishop_map_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_knight_map
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_knight_map_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_climb_map
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_climb_map_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_route_map
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_route_map_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_bishop_check
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_bishop_check_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_knight_check
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_knight_check_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_climb_check
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_climb_check_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_route_check
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
      description: ''
      operationId: draw_route_check_by_url
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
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
        description: The default is `svg`.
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
  /health:
    get:
      tags:
      - Service
      summary: Whether the service is up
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
      description: 'With `include_closest` and no route: a shortest route to the reachable square nearest the goal.'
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
          description: Squares that can be crossed but not stopped on, such as attacked ones.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed. The start is never one of them.
        fen:
          anyOf:
          - type: string
            pattern: ^([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}( [wb]( .*)?)?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks. The default is false.'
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
          - to_any
          properties:
            include_closest:
              not:
                enum:
                - null
                - false
            to_any:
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
          description: Squares that can be crossed but not stopped on, such as attacked ones.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed. The start is never one of them.
        fen:
          anyOf:
          - type: string
            pattern: ^([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}( [wb]( .*)?)?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks. The default is false.'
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
          - to_any
          properties:
            include_closest:
              not:
                enum:
                - null
                - false
            to_any:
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
        pattern: ^([0-3 ]*|[0-3](, *[0-3])*,?|[0-3](; *[0-3])*;?)[\r\n]*$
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
          pattern: ^([0-3 ]*|[0-3](, *[0-3])*,?|[0-3](; *[0-3])*;?)[\r\n]*$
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
          description: Squares that can be crossed but not stopped on, such as attacked ones.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed. The start is never one of them.
        fen:
          anyOf:
          - type: string
            pattern: ^([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}( [wb]( .*)?)?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks. The default is false.'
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
          - to_any
          properties:
            include_closest:
              not:
                enum:
                - null
                - false
            to_any:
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
          description: Squares that can be crossed but not stopped on, such as attacked ones.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed. The start is never one of them.
        fen:
          anyOf:
          - type: string
            pattern: ^([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}( [wb]( .*)?)?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks. The default is false.'
      additionalProperties: false
      required:
      - from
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
      then: false
    KnightMapRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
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
          description: Squares that can be crossed but not stopped on, such as attacked ones.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed. The start is never one of them.
        fen:
          anyOf:
          - type: string
            pattern: ^([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}( [wb]( .*)?)?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks. The default is false.'
      additionalProperties: false
      required:
      - from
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
          description: Squares that can be crossed but not stopped on, such as attacked ones.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed. The start is never one of them.
        fen:
          anyOf:
          - type: string
            pattern: ^([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}( [wb]( .*)?)?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks. The default is false.'
      additionalProperties: false
      required:
      - from
      if:
        anyOf:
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
    BishopCheckRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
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
          description: Squares that can be crossed but not stopped on, such as attacked ones.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed. The start is never one of them.
        fen:
          anyOf:
          - type: string
            pattern: ^([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}( [wb]( .*)?)?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks. The default is false.'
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
          description: Squares that can be crossed but not stopped on, such as attacked ones.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed. The start is never one of them.
        fen:
          anyOf:
          - type: string
            pattern: ^([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}( [wb]( .*)?)?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks. The default is false.'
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
          description: Squares that can be crossed but not stopped on, such as attacked ones.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed. The start is never one of them.
        fen:
          anyOf:
          - type: string
            pattern: ^([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}( [wb]( .*)?)?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks. The default is false.'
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
          description: Squares that can be crossed but not stopped on, such as attacked ones.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed. The start is never one of them.
        fen:
          anyOf:
          - type: string
            pattern: ^([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}( [wb]( .*)?)?$
          - type: 'null'
          description: 'In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of its side is blocked, and the other side is occupied.'
        avoid_attacked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'With `fen`: whether to avoid every square that the other side attacks. The default is false.'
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
          description: 'The squares that the piece starts from: one row of the table each.'
        targets:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: 'The squares that it goes to: one column each. The default is `sources`.'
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
          description: Squares that can be crossed but not stopped on, such as attacked ones.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed. The start is never one of them.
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
        route_generate:
          $ref: '#/components/schemas/GeneratedBoard'
        climb_generate:
          $ref: '#/components/schemas/GeneratedWall'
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
        route_generate:
          $ref: '#/components/schemas/RouteGenerateRequest'
        climb_generate:
          $ref: '#/components/schemas/ClimbGenerateRequest'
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
          description: Squares that can be crossed but not stopped on, such as attacked ones.
        occupied:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: Squares that can be captured, which ends the route, but not crossed. The start is never one of them.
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
        - `empty_body`: there is no body.
        - `invalid_json`: the body is not JSON.
        - `invalid_text`: a judge's text cannot be read.
        - `invalid_query`: a picture's query has a bad `format`, `show` or `request`.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Bad Request
            status: 400
            code: empty_body
            detail: there is no body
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
      description: '- `method_not_allowed`: the endpoint takes another method, which `Allow` names.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Method Not Allowed
            status: 405
            code: method_not_allowed
            detail: the endpoint takes another method, which `Allow` names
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
      description: '- `body_too_large`: the body is over the limit.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Content Too Large
            status: 413
            code: body_too_large
            detail: the body is over the limit
            pointer: null
            limit: null
    UnsupportedMediaType:
      description: '- `unsupported_media_type`: the body is a multipart form, or has a `Content-Encoding`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unsupported Media Type
            status: 415
            code: unsupported_media_type
            detail: the body is a multipart form, or has a `Content-Encoding`
            pointer: null
            limit: null
    UnprocessableContent:
      description: |-
        - `missing_field`: a required field is left out.
        - `unknown_field`: the endpoint has no such field.
        - `invalid_value`: a value has the wrong type or range, or a key is repeated.
        - `conflicting_fields`: two fields exclude each other.
        - `invalid_grid`: the grid is empty or ragged, has a bad cell, or lacks its one start or goal.
        - `invalid_fen`: `fen` is not a chess position.
        - `off_board`: a square is outside the board.
        - `blocked_square`: a square that the piece must stand on is blocked.
        - `limit_exceeded`: the request is over the limit that `limit` names.
        - `no_puzzle_found`: no puzzle like that was found; ask for an easier or a larger one.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unprocessable Content
            status: 422
            code: missing_field
            detail: a required field is left out
            pointer: null
            limit: null
    InternalServerError:
      description: '- `internal`: a bug in gridhop; the service goes on.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Internal Server Error
            status: 500
            code: internal
            detail: a bug in gridhop; the service goes on
            pointer: null
            limit: null
    ServiceUnavailable:
      description: |-
        - `overloaded`: the service is full; `Retry-After` says when to try again.
        - `deadline_exceeded`: no answer was ready in time.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Service Unavailable
            status: 503
            code: overloaded
            detail: the service is full; `Retry-After` says when to try again
            pointer: null
            limit: null
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer

openapi: 3.1.0
info:
  title: gridhop
  version: 0.1.0
  description: |-
    Exact answers to three grid puzzles: a bishop's shortest route, a knight's shortest route, and the least difficulty of a climb.

    A square is `[row, col]`, zero-based from the top left. "There is no route" is an answer, with status 200. In a request, `null` means that the field was left out, and an unknown field is an error. In a response every field is present, and is `null` if it does not apply.

    Every response carries `x-request-id`. Every error is `application/problem+json`, including the 404 `not_found` for a path that is not listed here.
servers:
- url: .
  description: this service
paths:
  /bishop:
    post:
      tags:
      - Solve
      summary: A bishop's fewest moves, and a route
      operationId: bishop
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BishopRequest'
            example:
              from: f1
              to: e8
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
                route_count: null
                reason: null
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
  /knight:
    post:
      tags:
      - Solve
      summary: A knight's fewest moves, and a route
      operationId: knight
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnightRequest'
            example:
              from: a1
              to: d4
              blocked:
              - b3
              count_routes: true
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
                  - 0
                - - 6
                  - 2
                - - 4
                  - 3
                squares:
                - a1
                - c2
                - d4
                route_count: '1'
                reason: null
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
  /climb:
    post:
      tags:
      - Solve
      summary: The least difficulty of a wall, and a route
      operationId: climb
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
  /bishop/map:
    post:
      tags:
      - Maps
      summary: A bishop's fewest moves to every square
      operationId: bishop_map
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
  /knight/map:
    post:
      tags:
      - Maps
      summary: A knight's fewest moves to every square
      operationId: knight_map
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnightMapRequest'
            example:
              size: 3
              from:
              - 0
              - 0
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
                  - 4
                max: 4
                farthest:
                - - 2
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
  /climb/map:
    post:
      tags:
      - Maps
      summary: The least difficulty to every foothold
      operationId: climb_map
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
  /bishop/check:
    post:
      tags:
      - Checks
      summary: Whether a bishop's path is legal, complete and optimal
      operationId: bishop_check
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
  /knight/check:
    post:
      tags:
      - Checks
      summary: Whether a knight's path is legal, complete and optimal
      operationId: knight_check
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnightCheckRequest'
            example:
              from: a1
              to: d4
              blocked:
              - b3
              count_routes: true
              path:
              - a1
              - b2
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
                  detail: a knight cannot go from a1 to b2
                best:
                  reachable: true
                  moves: 2
                  path:
                  - - 7
                    - 0
                  - - 6
                    - 2
                  - - 4
                    - 3
                  squares:
                  - a1
                  - c2
                  - d4
                  route_count: '1'
                  reason: null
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
  /climb/check:
    post:
      tags:
      - Checks
      summary: Whether a climb is legal, complete and optimal
      operationId: climb_check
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
              - - 2
                - 2
              - - 0
                - 2
              - - 0
                - 3
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClimbCheck'
              example:
                legal: true
                complete: true
                optimal: true
                moves: 4
                path_difficulty: 2
                fault: null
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
  /batch:
    post:
      tags:
      - Batch
      summary: Many requests in one
      operationId: batch
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            example:
              requests:
              - bishop:
                  from: f1
                  to: e8
              - knight:
                  from: a1
                  to:
                  - 8
                  - 0
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswer'
              example:
                results:
                - bishop:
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
                - error:
                    title: Unprocessable Content
                    status: 422
                    code: off_board
                    detail: to is [8, 0], but the rows of this 8×8 board run from 0 to 7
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
  /judge/bishop:
    post:
      tags:
      - Judge text
      summary: The output for an input file of the bishop judge problem
      operationId: judge_bishop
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
  /judge/knight:
    post:
      tags:
      - Judge text
      summary: The output for an input file of the knight judge problem
      operationId: judge_knight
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
  /judge/climb:
    post:
      tags:
      - Judge text
      summary: The output for an input file of the climb judge problem
      operationId: judge_climb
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
  /draw/bishop:
    post:
      tags:
      - Pictures
      summary: A picture of what /bishop answers
      operationId: draw_bishop
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BishopRequest'
            example:
              from: f1
              to: e8
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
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
  /draw/knight:
    post:
      tags:
      - Pictures
      summary: A picture of what /knight answers
      operationId: draw_knight
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnightRequest'
            example:
              from: a1
              to: d4
              blocked:
              - b3
              count_routes: true
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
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
  /draw/climb:
    post:
      tags:
      - Pictures
      summary: A picture of what /climb answers
      operationId: draw_climb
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
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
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
  /draw/bishop/map:
    post:
      tags:
      - Pictures
      summary: A picture of what /bishop/map answers
      operationId: draw_bishop_map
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
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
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
  /draw/knight/map:
    post:
      tags:
      - Pictures
      summary: A picture of what /knight/map answers
      operationId: draw_knight_map
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnightMapRequest'
            example:
              size: 3
              from:
              - 0
              - 0
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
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
  /draw/climb/map:
    post:
      tags:
      - Pictures
      summary: A picture of what /climb/map answers
      operationId: draw_climb_map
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
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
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
    BishopRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        to:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece is headed.
        size:
          anyOf:
          - anyOf:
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
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - type: array
            items:
              type: string
              pattern: ^[.#]+[\r\n]*$
            minItems: 1
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More blocked squares, on top of `size` or `grid`.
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
      required:
      - from
      - to
      additionalProperties: false
    KnightRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        to:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece is headed.
        size:
          anyOf:
          - anyOf:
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
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - type: array
            items:
              type: string
              pattern: ^[.#]+[\r\n]*$
            minItems: 1
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More blocked squares, on top of `size` or `grid`.
        leap:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 1000000000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: Any leaper's move, not both 0. The default is `[1, 2]`.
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
      required:
      - from
      - to
      additionalProperties: false
    ClimbRequest:
      type: object
      properties:
        grid:
          type: array
          items:
            anyOf:
            - type: string
              pattern: ^[0-3\s]+$
            - type: array
              items:
                type: integer
                minimum: 0
                maximum: 3
              minItems: 1
          minItems: 1
          description: Rows of 0 (air), 1 (foothold), 2 (the one start) and 3 (the one goal, which a map can do without). Strings are the quick form.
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
      required:
      - grid
      additionalProperties: false
    BishopMapRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        size:
          anyOf:
          - anyOf:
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
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - type: array
            items:
              type: string
              pattern: ^[.#]+[\r\n]*$
            minItems: 1
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More blocked squares, on top of `size` or `grid`.
      required:
      - from
      additionalProperties: false
    KnightMapRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        size:
          anyOf:
          - anyOf:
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
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - type: array
            items:
              type: string
              pattern: ^[.#]+[\r\n]*$
            minItems: 1
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More blocked squares, on top of `size` or `grid`.
        leap:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 1000000000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: Any leaper's move, not both 0. The default is `[1, 2]`.
      required:
      - from
      additionalProperties: false
    ClimbMapRequest:
      type: object
      properties:
        grid:
          type: array
          items:
            anyOf:
            - type: string
              pattern: ^[0-3\s]+$
            - type: array
              items:
                type: integer
                minimum: 0
                maximum: 3
              minItems: 1
          minItems: 1
          description: Rows of 0 (air), 1 (foothold), 2 (the one start) and 3 (the one goal, which a map can do without). Strings are the quick form.
      required:
      - grid
      additionalProperties: false
    BishopCheckRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        to:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece is headed.
        size:
          anyOf:
          - anyOf:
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
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - type: array
            items:
              type: string
              pattern: ^[.#]+[\r\n]*$
            minItems: 1
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More blocked squares, on top of `size` or `grid`.
        path:
          type: array
          items:
            $ref: '#/components/schemas/SquareOrName'
          minItems: 1
          description: The squares to judge, from the start on. It may stop short of the goal.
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
      required:
      - from
      - to
      - path
      additionalProperties: false
    KnightCheckRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece starts.
        to:
          $ref: '#/components/schemas/SquareOrName'
          description: Where the piece is headed.
        size:
          anyOf:
          - anyOf:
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
          - type: 'null'
          description: The side, or `[rows, cols]`. The default is 8.
        grid:
          anyOf:
          - type: array
            items:
              type: string
              pattern: ^[.#]+[\r\n]*$
            minItems: 1
          - type: 'null'
          description: 'In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one.'
        blocked:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareOrName'
          - type: 'null'
          description: More blocked squares, on top of `size` or `grid`.
        leap:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 1000000000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: Any leaper's move, not both 0. The default is `[1, 2]`.
        path:
          type: array
          items:
            $ref: '#/components/schemas/SquareOrName'
          minItems: 1
          description: The squares to judge, from the start on. It may stop short of the goal.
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
      required:
      - from
      - to
      - path
      additionalProperties: false
    ClimbCheckRequest:
      type: object
      properties:
        grid:
          type: array
          items:
            anyOf:
            - type: string
              pattern: ^[0-3\s]+$
            - type: array
              items:
                type: integer
                minimum: 0
                maximum: 3
              minItems: 1
          minItems: 1
          description: Rows of 0 (air), 1 (foothold), 2 (the one start) and 3 (the one goal, which a map can do without). Strings are the quick form.
        max_jump:
          anyOf:
          - type: integer
            minimum: 0
          - type: 'null'
          description: The highest jump that this climber can make. The default is as high as it takes.
        path:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          minItems: 1
          description: The squares to judge, from the start on. It may stop short of the goal.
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
      required:
      - grid
      - path
      additionalProperties: false
    BoardAnswer:
      type: object
      description: A bishop's or a knight's shortest route.
      required:
      - reachable
      - moves
      - path
      - squares
      - route_count
      - reason
      properties:
        reachable:
          type: boolean
          description: Whether there is a route.
        moves:
          type:
          - integer
          - 'null'
          format: int32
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
    Square:
      type: array
      items:
        type: integer
      minItems: 2
      maxItems: 2
      description: '`[row, col]`, zero-based from the top left.'
    Reason:
      type: string
      description: Why there is no route. A release may add values.
      enum:
      - no_route
      - opposite_colors
      - jump_too_short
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
    BoardCheck:
      type: object
      description: The verdict on a path across a board.
      required:
      - legal
      - complete
      - optimal
      - moves
      - fault
      - best
      properties:
        legal:
          type: boolean
          description: It starts at `from`, and every move is allowed.
        complete:
          type: boolean
          description: It is legal and ends at `to`.
        optimal:
          type: boolean
          description: It is complete and as short as `best`.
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
          description: The place in `path` of the square at fault.
          minimum: 0
        code:
          $ref: '#/components/schemas/FaultCode'
        detail:
          type: string
          description: The same in words, for a player. A release may reword it.
    FaultCode:
      type: string
      description: What is wrong with a square, in the order in which it is tried. A release may add values.
      enum:
      - wrong_start
      - off_board
      - blocked_square
      - illegal_move
      - jump_too_high
    ClimbCheck:
      type: object
      description: The verdict on a path up a wall.
      required:
      - legal
      - complete
      - optimal
      - moves
      - path_difficulty
      - fault
      - best
      properties:
        legal:
          type: boolean
          description: It begins at the start, and every move is allowed.
        complete:
          type: boolean
          description: It is legal and ends at the goal.
        optimal:
          type: boolean
          description: It is complete and no harder than the wall's difficulty.
        moves:
          type: integer
          format: int32
          description: The moves of the given path.
          minimum: 0
        path_difficulty:
          type:
          - integer
          - 'null'
          format: int32
          description: The highest jump of the given path, if that is legal.
          minimum: 0
        fault:
          oneOf:
          - $ref: '#/components/schemas/Fault'
          - type: 'null'
        best:
          $ref: '#/components/schemas/ClimbAnswer'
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
    ErrorCode:
      type: string
      description: The kind of error, for programs. A release may add values.
      enum:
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
      - off_board
      - blocked_square
      - limit_exceeded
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
    SquareOrName:
      anyOf:
      - $ref: '#/components/schemas/Square'
      - type: string
        pattern: ^\s*[A-Za-z]\s*[0-9]+\s*$
      description: '`[row, col]`, or a name such as `e2`; `a1` is the bottom left.'
    BatchRequest:
      type: object
      properties:
        requests:
          type: array
          items:
            $ref: '#/components/schemas/BatchEntry'
      required:
      - requests
      additionalProperties: false
    BatchEntry:
      type: object
      properties:
        bishop:
          anyOf:
          - $ref: '#/components/schemas/BishopRequest'
          - type: 'null'
        knight:
          anyOf:
          - $ref: '#/components/schemas/KnightRequest'
          - type: 'null'
        climb:
          anyOf:
          - $ref: '#/components/schemas/ClimbRequest'
          - type: 'null'
        bishop_map:
          anyOf:
          - $ref: '#/components/schemas/BishopMapRequest'
          - type: 'null'
        knight_map:
          anyOf:
          - $ref: '#/components/schemas/KnightMapRequest'
          - type: 'null'
        climb_map:
          anyOf:
          - $ref: '#/components/schemas/ClimbMapRequest'
          - type: 'null'
        bishop_check:
          anyOf:
          - $ref: '#/components/schemas/BishopCheckRequest'
          - type: 'null'
        knight_check:
          anyOf:
          - $ref: '#/components/schemas/KnightCheckRequest'
          - type: 'null'
        climb_check:
          anyOf:
          - $ref: '#/components/schemas/ClimbCheckRequest'
          - type: 'null'
      additionalProperties: false
      minProperties: 1
      description: Exactly one key, whose value is the request of that route.
    BatchAnswer:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchResult'
      required:
      - results
    BatchResult:
      type: object
      properties:
        bishop:
          $ref: '#/components/schemas/BoardAnswer'
        knight:
          $ref: '#/components/schemas/BoardAnswer'
        climb:
          $ref: '#/components/schemas/ClimbAnswer'
        bishop_map:
          $ref: '#/components/schemas/MapAnswer'
        knight_map:
          $ref: '#/components/schemas/MapAnswer'
        climb_map:
          $ref: '#/components/schemas/MapAnswer'
        bishop_check:
          $ref: '#/components/schemas/BoardCheck'
        knight_check:
          $ref: '#/components/schemas/BoardCheck'
        climb_check:
          $ref: '#/components/schemas/ClimbCheck'
        error:
          $ref: '#/components/schemas/Problem'
      minProperties: 1
      description: 'Exactly one key: that of the entry, or `error`.'
  responses:
    BadRequest:
      description: |-
        - `empty_body`: there is no body.
        - `invalid_json`: the body is not JSON.
        - `invalid_text`: a judge's text cannot be read.
        - `invalid_query`: a picture's query is not `format=svg` or `format=ascii`.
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
      description: '- `not_found`: there is no such route.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Not Found
            status: 404
            code: not_found
            detail: there is no such route
            pointer: null
            limit: null
    MethodNotAllowed:
      description: '- `method_not_allowed`: the route takes another method, which `Allow` names.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Method Not Allowed
            status: 405
            code: method_not_allowed
            detail: the route takes another method, which `Allow` names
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
      description: '- `unsupported_media_type`: the body is a multipart form, or compressed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unsupported Media Type
            status: 415
            code: unsupported_media_type
            detail: the body is a multipart form, or compressed
            pointer: null
            limit: null
    UnprocessableContent:
      description: |-
        - `missing_field`: a required field is left out.
        - `unknown_field`: the route has no such field.
        - `invalid_value`: a value has the wrong type or range, or a key is repeated.
        - `conflicting_fields`: two fields exclude each other.
        - `invalid_grid`: the grid is empty or ragged, has a bad cell, or lacks its one start or goal.
        - `off_board`: a square is outside the board.
        - `blocked_square`: `from` or `to` is blocked.
        - `limit_exceeded`: the request is over the limit that `limit` names.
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
        - `overloaded`: there is no room for it now; `Retry-After` says when to try again.
        - `deadline_exceeded`: no answer was ready in time.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Service Unavailable
            status: 503
            code: overloaded
            detail: there is no room for it now; `Retry-After` says when to try again
            pointer: null
            limit: null
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer

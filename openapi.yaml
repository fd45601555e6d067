info:
  description: 'Exact draw odds for trading-card decks, mulligans included.


    A body is read as JSON whatever its `Content-Type`; decklists are the exception. Every error is a problem

    document whose `detail` names the cause and the fix. Unknown fields and query parameters are refused.

    Replies may gain fields, and their codes may gain values. Every reply has an `X-Request-Id`.


    An answer can also come as text, Markdown, CSV or SVG. A generated client should ask for those by the path''s ending,

    as in `/turns.svg`: those operations end in `AsText`, and give a string. With openapi-fetch, keep the types of

    `?format=` out of a JSON answer''s with

    `createClient<paths, "application/json" | "application/problem+json">()`.'
  title: deckodds
  version: 1.2.0
paths:
  /v1/calculator:
    get:
      operationId: calculate
      summary: The chance of drawing copies of one card
      tags:
      - calculators
      security:
      - {}
      - key: []
      parameters:
      - name: copies
        in: query
        required: true
        description: Copies of the card.
        schema:
          type: integer
          minimum: 0
          maximum: 100000
        example: 2
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: game
        in: query
        required: false
        description: Fills in `size`, and `draws` with the hand dealt to the first player.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: size
        in: query
        required: false
        description: Cards in the deck.
        schema:
          type: integer
          minimum: 1
          maximum: 100000
        example: 60
      - name: draws
        in: query
        required: false
        description: Cards drawn.
        schema:
          type: integer
          minimum: 0
          maximum: 1000
        example: 7
      - name: count
        in: query
        required: false
        description: 'Copies wanted. Default: 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
      - name: replacement
        in: query
        required: false
        description: 'Put each card back after drawing it. Default: false.'
        schema:
          type: boolean
      - name: rows
        in: query
        required: false
        description: 'False leaves out the distribution, whose fractions can be very long. Default: true.'
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CalculatorAnswer'
              example:
                summary: The chance of at least 1 of 2 copies in 7 cards drawn from 60 is 22.1%.
                notes: []
                rows:
                - count: 0
                  exactly:
                    probability: 0.7785310734463277
                    fraction: 689/885
                  at_least:
                    probability: 1.0
                    fraction: 1/1
                  at_most:
                    probability: 0.7785310734463277
                    fraction: 689/885
                - count: 1
                  exactly:
                    probability: 0.2096045197740113
                    fraction: 371/1770
                  at_least:
                    probability: 0.2214689265536723
                    fraction: 196/885
                  at_most:
                    probability: 0.988135593220339
                    fraction: 583/590
                - count: 2
                  exactly:
                    probability: 0.011864406779661017
                    fraction: 7/590
                  at_least:
                    probability: 0.011864406779661017
                    fraction: 7/590
                  at_most:
                    probability: 1.0
                    fraction: 1/1
                mean: 0.23333333333333334
                standard_deviation: 0.4501307614996013
                kind: calculator
                exactly:
                  probability: 0.2096045197740113
                  fraction: 371/1770
                at_least:
                  probability: 0.2214689265536723
                  fraction: 196/885
                at_most:
                  probability: 0.988135593220339
                  fraction: 583/590
                none:
                  probability: 0.7785310734463277
                  fraction: 689/885
                combinations:
                  total: '386206920'
                  without_copies: '300674088'
                question:
                  size: 60
                  copies: 2
                  draws: 7
                  count: 1
                  replacement: false
                  rows: true
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/calculator.{format}:
    get:
      operationId: calculateAsText
      summary: The chance of drawing copies of one card
      tags:
      - calculators
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: copies
        in: query
        required: true
        description: Copies of the card.
        schema:
          type: integer
          minimum: 0
          maximum: 100000
        example: 2
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: game
        in: query
        required: false
        description: Fills in `size`, and `draws` with the hand dealt to the first player.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: size
        in: query
        required: false
        description: Cards in the deck.
        schema:
          type: integer
          minimum: 1
          maximum: 100000
        example: 60
      - name: draws
        in: query
        required: false
        description: Cards drawn.
        schema:
          type: integer
          minimum: 0
          maximum: 1000
        example: 7
      - name: count
        in: query
        required: false
        description: 'Copies wanted. Default: 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
      - name: replacement
        in: query
        required: false
        description: 'Put each card back after drawing it. Default: false.'
        schema:
          type: boolean
      - name: rows
        in: query
        required: false
        description: 'False leaves out the distribution, whose fractions can be very long. Default: true.'
        schema:
          type: boolean
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/gacha:
    get:
      operationId: getGacha
      summary: The chance of featured items from a gacha banner
      description: With soft and hard pity and the featured guarantee, from the player's present state. Computed in floats.
      tags:
      - calculators
      security:
      - {}
      - key: []
      parameters:
      - name: rate
        in: query
        required: true
        description: The chance that a pull hits.
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
        example: 0.25
      - name: pulls
        in: query
        required: true
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 3
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: copies
        in: query
        required: false
        description: 'Featured items wanted. Default: 1.'
        schema:
          type: integer
          minimum: 1
          maximum: 100
      - name: soft_pity
        in: query
        required: false
        description: The first pull since a hit whose chance is raised.
        schema:
          type: integer
          minimum: 1
          maximum: 10000
      - name: soft_step
        in: query
        required: false
        description: What each pull from `soft_pity` on adds to the chance.
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
      - name: hard_pity
        in: query
        required: false
        description: The pull since a hit that always hits.
        schema:
          type: integer
          minimum: 1
          maximum: 10000
        example: 4
      - name: featured
        in: query
        required: false
        description: 'The chance that a hit is the featured item. Default: 1.'
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
      - name: guarantee
        in: query
        required: false
        description: 'The hit after a non-featured one is always featured. Default: false.'
        schema:
          type: boolean
      - name: pity
        in: query
        required: false
        description: 'Misses so far. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: guaranteed
        in: query
        required: false
        description: 'The last hit was not featured. Default: false.'
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GachaAnswer'
              example:
                summary: The chance of at least 1 featured item in 3 pulls is 57.8%.
                notes: []
                kind: gacha
                probability: 0.578125
                expected_pulls: 2.734375
                pulls_needed:
                  '50': 3
                  '90': 4
                  '99': 4
                curve:
                - pulls: 0
                  probability: 0.0
                - pulls: 1
                  probability: 0.25
                - pulls: 2
                  probability: 0.4375
                - pulls: 3
                  probability: 0.578125
                question:
                  rate: 0.25
                  pulls: 3
                  copies: 1
                  hard_pity: 4
                  featured: 1.0
                  guarantee: false
                  pity: 0
                  guaranteed: false
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/gacha.{format}:
    get:
      operationId: getGachaAsText
      summary: The chance of featured items from a gacha banner
      description: With soft and hard pity and the featured guarantee, from the player's present state. Computed in floats.
      tags:
      - calculators
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: rate
        in: query
        required: true
        description: The chance that a pull hits.
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
        example: 0.25
      - name: pulls
        in: query
        required: true
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 3
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: copies
        in: query
        required: false
        description: 'Featured items wanted. Default: 1.'
        schema:
          type: integer
          minimum: 1
          maximum: 100
      - name: soft_pity
        in: query
        required: false
        description: The first pull since a hit whose chance is raised.
        schema:
          type: integer
          minimum: 1
          maximum: 10000
      - name: soft_step
        in: query
        required: false
        description: What each pull from `soft_pity` on adds to the chance.
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
      - name: hard_pity
        in: query
        required: false
        description: The pull since a hit that always hits.
        schema:
          type: integer
          minimum: 1
          maximum: 10000
        example: 4
      - name: featured
        in: query
        required: false
        description: 'The chance that a hit is the featured item. Default: 1.'
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
      - name: guarantee
        in: query
        required: false
        description: 'The hit after a non-featured one is always featured. Default: false.'
        schema:
          type: boolean
      - name: pity
        in: query
        required: false
        description: 'Misses so far. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: guaranteed
        in: query
        required: false
        description: 'The last hit was not featured. Default: false.'
        schema:
          type: boolean
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/games:
    get:
      operationId: listGames
      summary: List the game presets
      tags:
      - games
      security:
      - {}
      - key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
        '400':
          $ref: '#/components/responses/Problem400'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/games/{game_id}:
    get:
      operationId: getGame
      summary: Read one preset
      description: Correcting a preset raises its `revision` and corrects the answers of saved decks. A game's new rules get
        a new id.
      tags:
      - games
      security:
      - {}
      - key: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: An id from `/v1/games`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: bss
                name: Battle Spirits Saga
                revision: 1
                size: 50
                min_size: 50
                max_size: 60
                max_copies: 4
                rules:
                  hand:
                    first: 4
                    second: 4
                  first_turn_draws:
                    first: 1
                    second: 1
                  draws_per_turn: 1
                  face_down: 0
                  must_open: []
                  must_open_by: redraw
                  mulligan:
                    limit: 1
                    select: all
                    max_cards: 0
                    returned: shuffle_after
                    penalty: none
                    free: 0
                    keep_draws: 1
                    scry: 0
                  mana:
                    first: []
                    second: []
                evidence:
                - kind: rules
                  source: Comprehensive Rules 5-2-5 to 5-2-8
                unconfirmed: []
                not_modelled:
                - Cards drawn by effects
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/facts:
    get:
      operationId: getFacts
      summary: Read the facts of a saved deck's cards
      description: The deck's own `facts` are laid over the catalogue's, field by field.
      tags:
      - cards
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckFacts'
              example:
                facts:
                  Reef Scout:
                    tags:
                    - creature
                    numbers:
                      cost: 2
                    mana_cost: '{1}{U}'
                  Tidal Flat:
                    tags:
                    - land
                    numbers: {}
                    produces: U
                    tapped: false
                names:
                  Reef Scout: Reef Scout
                  Tidal Flat: Tidal Flat
                tags:
                  land: 20
                  creature: 4
                unknown:
                - Salt Ward
                simplified: {}
                catalogue:
                  game: mtg
                  loaded: false
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/facts:
    get:
      operationId: getFactsByExternalId
      summary: Read the facts of a saved deck's cards
      description: The deck's own `facts` are laid over the catalogue's, field by field.
      tags:
      - cards
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckFacts'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/facts:
    post:
      operationId: askInlineFacts
      summary: Read the facts of an unsaved deck's cards
      description: Saves nothing.
      tags:
      - cards
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FactsRequest'
            example:
              deck:
                game: mtg
                cards:
                  Reef Scout: 4
                  Tidal Flat: 20
                  Salt Ward: 2
                facts:
                  Reef Scout:
                    tags:
                    - creature
                    mana_cost: '{1}{U}'
                  Tidal Flat:
                    tags:
                    - land
                    produces: U
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckFacts'
              example:
                facts:
                  Reef Scout:
                    tags:
                    - creature
                    numbers:
                      cost: 2
                    mana_cost: '{1}{U}'
                  Tidal Flat:
                    tags:
                    - land
                    numbers: {}
                    produces: U
                    tapped: false
                names:
                  Reef Scout: Reef Scout
                  Tidal Flat: Tidal Flat
                tags:
                  land: 20
                  creature: 4
                unknown:
                - Salt Ward
                simplified: {}
                catalogue:
                  game: mtg
                  loaded: false
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/games/{game_id}/cards:
    get:
      operationId: completeCardName
      summary: Complete a card's name
      description: Gives the names that begin with `q`, then those that hold it. If there are none, it gives names that `q`
        may be a slip for.
      tags:
      - cards
      security:
      - {}
      - key: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: An id from `/v1/games`.
        schema:
          type: string
      - name: q
        in: query
        required: true
        description: Part of a name. Case, accents and punctuation do not matter.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: reef sc
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardNames'
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decklists:
    post:
      operationId: readDecklist
      summary: Read a decklist
      description: Saves nothing. The format is detected from the content. Send files with `curl --data-binary`, since `-d`
        drops their line ends.
      tags:
      - decklists
      security:
      - {}
      - key: []
      parameters:
      - name: game
        in: query
        required: false
        description: An id from `/v1/games`. Inferred where the format settles it.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: exclude
        in: query
        required: false
        description: Cards that are not shuffled, such as an unmarked commander.
        schema:
          type: array
          minItems: 1
          maxItems: 100
          items:
            type: string
            minLength: 1
            maxLength: 200
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: 'Deck

              4 Reef Scout

              20 Island


              Sideboard

              2 Salt Ward

              '
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Decklist'
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/import:
    post:
      operationId: importDeck
      summary: Read a decklist and save it
      tags:
      - decklists
      security:
      - key: []
      parameters:
      - name: game
        in: query
        required: false
        description: An id from `/v1/games`. Inferred where the format settles it.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: exclude
        in: query
        required: false
        description: Cards that are not shuffled, such as an unmarked commander.
        schema:
          type: array
          minItems: 1
          maxItems: 100
          items:
            type: string
            minLength: 1
            maxLength: 200
      - name: name
        in: query
        required: false
        description: 'Default: the name in the list, or of the uploaded file.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: 'Deck

              4 Reef Scout

              20 Island


              Sideboard

              2 Salt Ward

              '
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedDeck'
          headers:
            ETag:
              schema:
                type: string
            Location:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decklists/merge:
    post:
      operationId: mergeDecklist
      summary: Read a decklist into a deck that is sent with it
      description: Saves nothing. The list replaces `cards` and `zones`, and all that the user set stays.
      tags:
      - decklists
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergeRequest'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              list: '4 Suppression

                4 Ember Drake

                2 Reef Scout

                '
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MergedList'
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/decklist:
    put:
      operationId: putDecklist
      summary: Read a decklist into a saved deck
      description: The list replaces `cards` and `zones`, and all that the user set stays. By `external_id`, the deck is created
        if need be; only then is `name` used.
      tags:
      - decklists
      security:
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: An id from `/v1/games`. Inferred where the format settles it.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: exclude
        in: query
        required: false
        description: Cards that are not shuffled, such as an unmarked commander.
        schema:
          type: array
          minItems: 1
          maxItems: 100
          items:
            type: string
            minLength: 1
            maxLength: 200
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-Match'
      - $ref: '#/components/parameters/If-None-Match'
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: 'Deck

              4 Reef Scout

              20 Island


              Sideboard

              2 Salt Ward

              '
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MergedDeck'
          headers:
            ETag:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/decklist:
    put:
      operationId: putDecklistByExternalId
      summary: Read a decklist into a saved deck
      description: The list replaces `cards` and `zones`, and all that the user set stays. By `external_id`, the deck is created
        if need be; only then is `name` used.
      tags:
      - decklists
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: An id from `/v1/games`. Inferred where the format settles it.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: exclude
        in: query
        required: false
        description: Cards that are not shuffled, such as an unmarked commander.
        schema:
          type: array
          minItems: 1
          maxItems: 100
          items:
            type: string
            minLength: 1
            maxLength: 200
      - name: name
        in: query
        required: false
        description: 'Default: the name in the list, or of the uploaded file.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-Match'
      - $ref: '#/components/parameters/If-None-Match'
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: 'Deck

              4 Reef Scout

              20 Island


              Sideboard

              2 Salt Ward

              '
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MergedDeck'
          headers:
            ETag:
              schema:
                type: string
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MergedDeck'
          headers:
            ETag:
              schema:
                type: string
            Location:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/export:
    get:
      operationId: exportDeck
      summary: Write a deck as a text list
      description: Importing the list gives the same deck.
      tags:
      - decklists
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/export:
    get:
      operationId: exportDeckByExternalId
      summary: Write a deck as a text list
      description: Importing the list gives the same deck.
      tags:
      - decklists
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks:
    post:
      operationId: createDeck
      summary: Save a deck
      tags:
      - decks
      security:
      - key: []
      parameters:
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeckInput'
            example:
              name: White control
              game: bss
              cards:
                Suppression: 4
                Infinity Shield: 3
                Ember Drake: 4
              groups:
                defence:
                - Suppression
                - Infinity Shield
                nexus: 8
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
              example:
                id: 3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f
                name: White control
                game: bss
                size: null
                plan: null
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
                aliases: {}
                zones: {}
                rules: {}
                goals: {}
                facts: {}
                effects: {}
                list_groups: {}
                effective_size: 50
                effective_rules:
                  hand:
                    first: 4
                    second: 4
                  first_turn_draws:
                    first: 1
                    second: 1
                  draws_per_turn: 1
                  face_down: 0
                  must_open: []
                  must_open_by: redraw
                  mulligan:
                    limit: 1
                    select: all
                    max_cards: 0
                    returned: shuffle_after
                    penalty: none
                    free: 0
                    keep_draws: 1
                    scry: 0
                  mana:
                    first: []
                    second: []
                warnings: []
                external_id: null
                visibility: private
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
                updated_at: '2026-01-01T00:00:00.000000Z'
          headers:
            ETag:
              schema:
                type: string
            Location:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    get:
      operationId: listDecks
      summary: List your decks
      description: 'Newest first. A page of very large decks may be shorter than `limit`: follow `next_cursor` until it is
        null.'
      tags:
      - decks
      security:
      - key: []
      parameters:
      - name: limit
        in: query
        required: false
        description: 'Decks on a page. Default: 50.'
        schema:
          type: integer
          minimum: 1
          maximum: 100
      - name: cursor
        in: query
        required: false
        description: '`next_cursor` of the page before.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: game
        in: query
        required: false
        description: Only this game's decks.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: q
        in: query
        required: false
        description: Only decks whose name contains this.
        schema:
          type: string
      - name: external_id
        in: query
        required: false
        description: Only the deck with this id of yours.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - $ref: '#/components/parameters/X-End-User'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckPage'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/check:
    post:
      operationId: checkDeck
      summary: Check a deck
      description: Gives the deck as it would be saved, with its warnings. Saves nothing, and needs no `name`.
      tags:
      - decks
      security:
      - {}
      - key: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineDeck'
            example:
              name: White control
              game: bss
              cards:
                Suppression: 4
                Infinity Shield: 3
                Ember Drake: 4
              groups:
                defence:
                - Suppression
                - Infinity Shield
                nexus: 8
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckedDeck'
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}:
    get:
      operationId: getDeck
      summary: Read a deck
      description: By its `id`, a public deck needs no key.
      tags:
      - decks
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-Match'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
              example:
                id: 3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f
                name: White control
                game: bss
                size: null
                plan: null
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
                aliases: {}
                zones: {}
                rules: {}
                goals: {}
                facts: {}
                effects: {}
                list_groups: {}
                effective_size: 50
                effective_rules:
                  hand:
                    first: 4
                    second: 4
                  first_turn_draws:
                    first: 1
                    second: 1
                  draws_per_turn: 1
                  face_down: 0
                  must_open: []
                  must_open_by: redraw
                  mulligan:
                    limit: 1
                    select: all
                    max_cards: 0
                    returned: shuffle_after
                    penalty: none
                    free: 0
                    keep_draws: 1
                    scry: 0
                  mana:
                    first: []
                    second: []
                warnings: []
                external_id: null
                visibility: private
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
                updated_at: '2026-01-01T00:00:00.000000Z'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    put:
      operationId: replaceDeck
      summary: Replace a deck
      description: Fields left out go back to their defaults.
      tags:
      - decks
      security:
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-Match'
      - $ref: '#/components/parameters/If-None-Match'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeckInput'
            example:
              name: White control
              game: bss
              cards:
                Suppression: 4
                Infinity Shield: 3
                Ember Drake: 4
              groups:
                defence:
                - Suppression
                - Infinity Shield
                nexus: 8
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
              example:
                id: 3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f
                name: White control
                game: bss
                size: null
                plan: null
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
                aliases: {}
                zones: {}
                rules: {}
                goals: {}
                facts: {}
                effects: {}
                list_groups: {}
                effective_size: 50
                effective_rules:
                  hand:
                    first: 4
                    second: 4
                  first_turn_draws:
                    first: 1
                    second: 1
                  draws_per_turn: 1
                  face_down: 0
                  must_open: []
                  must_open_by: redraw
                  mulligan:
                    limit: 1
                    select: all
                    max_cards: 0
                    returned: shuffle_after
                    penalty: none
                    free: 0
                    keep_draws: 1
                    scry: 0
                  mana:
                    first: []
                    second: []
                warnings: []
                external_id: null
                visibility: private
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
                updated_at: '2026-01-01T00:00:00.000000Z'
          headers:
            ETag:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    patch:
      operationId: patchDeck
      summary: Change part of a deck
      description: 'The body is a JSON Merge Patch: objects merge, and null removes. A card that is removed also leaves the
        groups, aliases, facts and effects. Patches sent at the same time all survive.'
      tags:
      - decks
      security:
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-Match'
      - $ref: '#/components/parameters/If-None-Match'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeckPatch'
            example:
              cards:
                Ember Drake: 3
              visibility: public
          application/merge-patch+json:
            schema:
              $ref: '#/components/schemas/DeckPatch'
            example:
              cards:
                Ember Drake: 3
              visibility: public
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          headers:
            ETag:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    delete:
      operationId: deleteDeck
      summary: Delete a deck
      description: Its history and its links go with it.
      tags:
      - decks
      security:
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-Match'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}:
    get:
      operationId: getDeckByExternalId
      summary: Read a deck
      description: By its `id`, a public deck needs no key.
      tags:
      - decks
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-Match'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    put:
      operationId: putDeckByExternalId
      summary: Create or replace a deck
      description: In one step, so racing calls leave one deck. Fields left out go back to their defaults.
      tags:
      - decks
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-Match'
      - $ref: '#/components/parameters/If-None-Match'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeckInput'
            example:
              name: White control
              game: bss
              cards:
                Suppression: 4
                Infinity Shield: 3
                Ember Drake: 4
              groups:
                defence:
                - Suppression
                - Infinity Shield
                nexus: 8
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
              example:
                id: 3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f
                name: White control
                game: bss
                size: null
                plan: null
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
                aliases: {}
                zones: {}
                rules: {}
                goals: {}
                facts: {}
                effects: {}
                list_groups: {}
                effective_size: 50
                effective_rules:
                  hand:
                    first: 4
                    second: 4
                  first_turn_draws:
                    first: 1
                    second: 1
                  draws_per_turn: 1
                  face_down: 0
                  must_open: []
                  must_open_by: redraw
                  mulligan:
                    limit: 1
                    select: all
                    max_cards: 0
                    returned: shuffle_after
                    penalty: none
                    free: 0
                    keep_draws: 1
                    scry: 0
                  mana:
                    first: []
                    second: []
                warnings: []
                external_id: null
                visibility: private
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
                updated_at: '2026-01-01T00:00:00.000000Z'
          headers:
            ETag:
              schema:
                type: string
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
              example:
                id: 3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f
                name: White control
                game: bss
                size: null
                plan: null
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
                aliases: {}
                zones: {}
                rules: {}
                goals: {}
                facts: {}
                effects: {}
                list_groups: {}
                effective_size: 50
                effective_rules:
                  hand:
                    first: 4
                    second: 4
                  first_turn_draws:
                    first: 1
                    second: 1
                  draws_per_turn: 1
                  face_down: 0
                  must_open: []
                  must_open_by: redraw
                  mulligan:
                    limit: 1
                    select: all
                    max_cards: 0
                    returned: shuffle_after
                    penalty: none
                    free: 0
                    keep_draws: 1
                    scry: 0
                  mana:
                    first: []
                    second: []
                warnings: []
                external_id: null
                visibility: private
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
                updated_at: '2026-01-01T00:00:00.000000Z'
          headers:
            ETag:
              schema:
                type: string
            Location:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    patch:
      operationId: patchDeckByExternalId
      summary: Change part of a deck
      description: 'The body is a JSON Merge Patch: objects merge, and null removes. A card that is removed also leaves the
        groups, aliases, facts and effects. Patches sent at the same time all survive.'
      tags:
      - decks
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-Match'
      - $ref: '#/components/parameters/If-None-Match'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeckPatch'
            example:
              cards:
                Ember Drake: 3
              visibility: public
          application/merge-patch+json:
            schema:
              $ref: '#/components/schemas/DeckPatch'
            example:
              cards:
                Ember Drake: 3
              visibility: public
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          headers:
            ETag:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    delete:
      operationId: deleteDeckByExternalId
      summary: Delete a deck
      description: Its history and its links go with it.
      tags:
      - decks
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-Match'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/links:
    post:
      operationId: createLink
      summary: Make a link to one answer
      description: Anyone may GET its `url` with no key, and gets that answer for the deck as it then is. The question is
        asked once now, so a wrong one is refused.
      tags:
      - links
      security:
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkRequest'
            example:
              kind: turns
              question:
                when: defence and nexus
                through: 2
              format: svg
              expires_in: 86400
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Link'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    get:
      operationId: listLinks
      summary: List a deck's links
      description: Oldest first, without those that have expired. One whose names have changed their meaning has `warnings`.
      tags:
      - links
      security:
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkList'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/links:
    post:
      operationId: createLinkByExternalId
      summary: Make a link to one answer
      description: Anyone may GET its `url` with no key, and gets that answer for the deck as it then is. The question is
        asked once now, so a wrong one is refused.
      tags:
      - links
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkRequest'
            example:
              kind: turns
              question:
                when: defence and nexus
                through: 2
              format: svg
              expires_in: 86400
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Link'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    get:
      operationId: listLinksByExternalId
      summary: List a deck's links
      description: Oldest first, without those that have expired. One whose names have changed their meaning has `warnings`.
      tags:
      - links
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkList'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/links/{link_id}:
    delete:
      operationId: revokeLink
      summary: Revoke a link
      description: It stops working at once, but a cache may keep its answer for a minute.
      tags:
      - links
      security:
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: link_id
        in: path
        required: true
        description: The `id` of a link.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/links/{link_id}:
    delete:
      operationId: revokeLinkByExternalId
      summary: Revoke a link
      description: It stops working at once, but a cache may keep its answer for a minute.
      tags:
      - links
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: link_id
        in: path
        required: true
        description: The `id` of a link.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/links/{link_id}:
    get:
      operationId: followLink
      summary: Get a link's answer
      description: In the format that the link was made with. Revoked, expired and unknown links all get 404.
      tags:
      - links
      security:
      - {}
      - key: []
      parameters:
      - name: link_id
        in: path
        required: true
        description: The `id` of a link.
        schema:
          type: string
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            application/json:
              schema:
                type: object
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/exact:
    get:
      operationId: getExact
      summary: The chance of exactly so many of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: defence
      - name: count
        in: query
        required: true
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 2
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 3
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExactAnswer'
              example:
                probability: 0.23846270288453453
                fraction: 70889/297275
                mulligan_rate: 0.0
                mean_hand_size: 5.0
                summary: The chance of exactly 2 of defence by turn 3 (going first, with no mulligan) is 23.8%.
                notes: []
                complement:
                  probability: 0.7615372971154655
                  fraction: 226386/297275
                method: exact
                kind: exact
                question:
                  turn: 3
                  going: first
                  zone: hand
                  mulligan: never
                  group: defence
                  count: 2
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askExact
      summary: The chance of exactly so many of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountQuestion'
            example:
              group: defence
              count: 2
              turn: 3
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExactAnswer'
              example:
                probability: 0.23846270288453453
                fraction: 70889/297275
                mulligan_rate: 0.0
                mean_hand_size: 5.0
                summary: The chance of exactly 2 of defence by turn 3 (going first, with no mulligan) is 23.8%.
                notes: []
                complement:
                  probability: 0.7615372971154655
                  fraction: 226386/297275
                method: exact
                kind: exact
                question:
                  turn: 3
                  going: first
                  zone: hand
                  mulligan: never
                  group: defence
                  count: 2
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/exact.{format}:
    get:
      operationId: getExactAsText
      summary: The chance of exactly so many of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: defence
      - name: count
        in: query
        required: true
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 2
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 3
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askExactAsText
      summary: The chance of exactly so many of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountQuestion'
            example:
              group: defence
              count: 2
              turn: 3
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/exact:
    get:
      operationId: getExactByExternalId
      summary: The chance of exactly so many of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: defence
      - name: count
        in: query
        required: true
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 2
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 3
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExactAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askExactByExternalId
      summary: The chance of exactly so many of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountQuestion'
            example:
              group: defence
              count: 2
              turn: 3
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExactAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/exact.{format}:
    get:
      operationId: getExactByExternalIdAsText
      summary: The chance of exactly so many of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: defence
      - name: count
        in: query
        required: true
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 2
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 3
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askExactByExternalIdAsText
      summary: The chance of exactly so many of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountQuestion'
            example:
              group: defence
              count: 2
              turn: 3
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/exact:
    post:
      operationId: askInlineExact
      summary: The chance of exactly so many of a card or group
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineExactQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              group: defence
              count: 2
              turn: 3
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExactAnswer'
              example:
                probability: 0.23846270288453453
                fraction: 70889/297275
                mulligan_rate: 0.0
                mean_hand_size: 5.0
                summary: The chance of exactly 2 of defence by turn 3 (going first, with no mulligan) is 23.8%.
                notes: []
                complement:
                  probability: 0.7615372971154655
                  fraction: 226386/297275
                method: exact
                kind: exact
                question:
                  turn: 3
                  going: first
                  zone: hand
                  mulligan: never
                  group: defence
                  count: 2
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/exact.{format}:
    post:
      operationId: askInlineExactAsText
      summary: The chance of exactly so many of a card or group
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineExactQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              group: defence
              count: 2
              turn: 3
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/at-least:
    get:
      operationId: getAtLeast
      summary: The chance of at least so many of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: defence
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 1
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
        example: if_needed
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: count
        in: query
        required: false
        description: 'Default: 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AtLeastAnswer'
              example:
                probability: 0.7710059803045364
                fraction: 147605317/191445100
                mulligan_rate: 0.5358662613981763
                mean_hand_size: 4.464133738601824
                summary: The chance of at least 1 of defence by turn 1 (going first, taking a mulligan if needed) is 77.1%.
                notes: []
                complement:
                  probability: 0.2289940196954636
                  fraction: 43839783/191445100
                method: exact
                kind: at-least
                question:
                  turn: 1
                  going: first
                  zone: hand
                  max_mulligans: 1
                  mulligan: if_needed
                  keep:
                  - defence >= 1
                  group: defence
                  count: 1
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askAtLeast
      summary: The chance of at least so many of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AtLeastQuestion'
            example:
              group: defence
              turn: 1
              mulligan: if_needed
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AtLeastAnswer'
              example:
                probability: 0.7710059803045364
                fraction: 147605317/191445100
                mulligan_rate: 0.5358662613981763
                mean_hand_size: 4.464133738601824
                summary: The chance of at least 1 of defence by turn 1 (going first, taking a mulligan if needed) is 77.1%.
                notes: []
                complement:
                  probability: 0.2289940196954636
                  fraction: 43839783/191445100
                method: exact
                kind: at-least
                question:
                  turn: 1
                  going: first
                  zone: hand
                  max_mulligans: 1
                  mulligan: if_needed
                  keep:
                  - defence >= 1
                  group: defence
                  count: 1
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/at-least.{format}:
    get:
      operationId: getAtLeastAsText
      summary: The chance of at least so many of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: defence
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 1
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
        example: if_needed
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: count
        in: query
        required: false
        description: 'Default: 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askAtLeastAsText
      summary: The chance of at least so many of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AtLeastQuestion'
            example:
              group: defence
              turn: 1
              mulligan: if_needed
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/at-least:
    get:
      operationId: getAtLeastByExternalId
      summary: The chance of at least so many of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: defence
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 1
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
        example: if_needed
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: count
        in: query
        required: false
        description: 'Default: 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AtLeastAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askAtLeastByExternalId
      summary: The chance of at least so many of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AtLeastQuestion'
            example:
              group: defence
              turn: 1
              mulligan: if_needed
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AtLeastAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/at-least.{format}:
    get:
      operationId: getAtLeastByExternalIdAsText
      summary: The chance of at least so many of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: defence
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 1
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
        example: if_needed
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: count
        in: query
        required: false
        description: 'Default: 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askAtLeastByExternalIdAsText
      summary: The chance of at least so many of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AtLeastQuestion'
            example:
              group: defence
              turn: 1
              mulligan: if_needed
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/at-least:
    post:
      operationId: askInlineAtLeast
      summary: The chance of at least so many of a card or group
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineAtLeastQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              group: defence
              turn: 1
              mulligan: if_needed
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AtLeastAnswer'
              example:
                probability: 0.7710059803045364
                fraction: 147605317/191445100
                mulligan_rate: 0.5358662613981763
                mean_hand_size: 4.464133738601824
                summary: The chance of at least 1 of defence by turn 1 (going first, taking a mulligan if needed) is 77.1%.
                notes: []
                complement:
                  probability: 0.2289940196954636
                  fraction: 43839783/191445100
                method: exact
                kind: at-least
                question:
                  turn: 1
                  going: first
                  zone: hand
                  max_mulligans: 1
                  mulligan: if_needed
                  keep:
                  - defence >= 1
                  group: defence
                  count: 1
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/at-least.{format}:
    post:
      operationId: askInlineAtLeastAsText
      summary: The chance of at least so many of a card or group
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineAtLeastQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              group: defence
              turn: 1
              mulligan: if_needed
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/at-most:
    get:
      operationId: getAtMost
      summary: The chance of at most so many of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: nexus
      - name: count
        in: query
        required: true
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 1
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 6
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AtMostAnswer'
              example:
                probability: 0.7583762829831285
                fraction: 172159/227010
                summary: The chance of at most 1 of nexus in 6 cards drawn is 75.8%.
                notes: []
                complement:
                  probability: 0.2416237170168715
                  fraction: 54851/227010
                method: exact
                kind: at-most
                question:
                  draws: 6
                  group: nexus
                  count: 1
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askAtMost
      summary: The chance of at most so many of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountQuestion'
            example:
              group: nexus
              count: 1
              draws: 6
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AtMostAnswer'
              example:
                probability: 0.7583762829831285
                fraction: 172159/227010
                summary: The chance of at most 1 of nexus in 6 cards drawn is 75.8%.
                notes: []
                complement:
                  probability: 0.2416237170168715
                  fraction: 54851/227010
                method: exact
                kind: at-most
                question:
                  draws: 6
                  group: nexus
                  count: 1
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/at-most.{format}:
    get:
      operationId: getAtMostAsText
      summary: The chance of at most so many of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: nexus
      - name: count
        in: query
        required: true
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 1
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 6
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askAtMostAsText
      summary: The chance of at most so many of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountQuestion'
            example:
              group: nexus
              count: 1
              draws: 6
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/at-most:
    get:
      operationId: getAtMostByExternalId
      summary: The chance of at most so many of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: nexus
      - name: count
        in: query
        required: true
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 1
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 6
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AtMostAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askAtMostByExternalId
      summary: The chance of at most so many of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountQuestion'
            example:
              group: nexus
              count: 1
              draws: 6
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AtMostAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/at-most.{format}:
    get:
      operationId: getAtMostByExternalIdAsText
      summary: The chance of at most so many of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: nexus
      - name: count
        in: query
        required: true
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 1
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 6
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askAtMostByExternalIdAsText
      summary: The chance of at most so many of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountQuestion'
            example:
              group: nexus
              count: 1
              draws: 6
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/at-most:
    post:
      operationId: askInlineAtMost
      summary: The chance of at most so many of a card or group
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineAtMostQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              group: nexus
              count: 1
              draws: 6
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AtMostAnswer'
              example:
                probability: 0.7583762829831285
                fraction: 172159/227010
                summary: The chance of at most 1 of nexus in 6 cards drawn is 75.8%.
                notes: []
                complement:
                  probability: 0.2416237170168715
                  fraction: 54851/227010
                method: exact
                kind: at-most
                question:
                  draws: 6
                  group: nexus
                  count: 1
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/at-most.{format}:
    post:
      operationId: askInlineAtMostAsText
      summary: The chance of at most so many of a card or group
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineAtMostQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              group: nexus
              count: 1
              draws: 6
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/combo:
    get:
      operationId: getCombo
      summary: The chance that a condition is met
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: defence and nexus
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 2
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
        example: optimal
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ComboAnswer'
              example:
                probability: 0.5383155801190099
                fraction: 6330698347/11760199000
                mulligan_rate: 0.22735562310030394
                mean_hand_size: 4.772644376899696
                summary: The chance of defence and nexus by turn 2 (going first, with the best mulligans) is 53.8%.
                notes: []
                complement:
                  probability: 0.4616844198809901
                  fraction: 5429500653/11760199000
                method: exact
                kind: combo
                question:
                  turn: 2
                  going: first
                  zone: hand
                  max_mulligans: 1
                  mulligan: optimal
                  when: defence and nexus
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askCombo
      summary: The chance that a condition is met
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ComboQuestion'
            example:
              when: defence and nexus
              turn: 2
              mulligan: optimal
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ComboAnswer'
              example:
                probability: 0.5383155801190099
                fraction: 6330698347/11760199000
                mulligan_rate: 0.22735562310030394
                mean_hand_size: 4.772644376899696
                summary: The chance of defence and nexus by turn 2 (going first, with the best mulligans) is 53.8%.
                notes: []
                complement:
                  probability: 0.4616844198809901
                  fraction: 5429500653/11760199000
                method: exact
                kind: combo
                question:
                  turn: 2
                  going: first
                  zone: hand
                  max_mulligans: 1
                  mulligan: optimal
                  when: defence and nexus
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/combo.{format}:
    get:
      operationId: getComboAsText
      summary: The chance that a condition is met
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: defence and nexus
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 2
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
        example: optimal
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askComboAsText
      summary: The chance that a condition is met
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ComboQuestion'
            example:
              when: defence and nexus
              turn: 2
              mulligan: optimal
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/combo:
    get:
      operationId: getComboByExternalId
      summary: The chance that a condition is met
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: defence and nexus
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 2
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
        example: optimal
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ComboAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askComboByExternalId
      summary: The chance that a condition is met
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ComboQuestion'
            example:
              when: defence and nexus
              turn: 2
              mulligan: optimal
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ComboAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/combo.{format}:
    get:
      operationId: getComboByExternalIdAsText
      summary: The chance that a condition is met
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: defence and nexus
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 2
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
        example: optimal
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askComboByExternalIdAsText
      summary: The chance that a condition is met
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ComboQuestion'
            example:
              when: defence and nexus
              turn: 2
              mulligan: optimal
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/combo:
    post:
      operationId: askInlineCombo
      summary: The chance that a condition is met
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineComboQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: defence and nexus
              turn: 2
              mulligan: optimal
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ComboAnswer'
              example:
                probability: 0.5383155801190099
                fraction: 6330698347/11760199000
                mulligan_rate: 0.22735562310030394
                mean_hand_size: 4.772644376899696
                summary: The chance of defence and nexus by turn 2 (going first, with the best mulligans) is 53.8%.
                notes: []
                complement:
                  probability: 0.4616844198809901
                  fraction: 5429500653/11760199000
                method: exact
                kind: combo
                question:
                  turn: 2
                  going: first
                  zone: hand
                  max_mulligans: 1
                  mulligan: optimal
                  when: defence and nexus
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/combo.{format}:
    post:
      operationId: askInlineComboAsText
      summary: The chance that a condition is met
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineComboQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: defence and nexus
              turn: 2
              mulligan: optimal
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/turns:
    get:
      operationId: getTurns
      summary: The chance of a condition, turn by turn
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: defence and nexus
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: through
        in: query
        required: false
        description: 'The last turn. Default: 10, or as far as the deck lasts.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 2
      - name: target
        in: query
        required: false
        description: A chance, for `turn_needed`.
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnsAnswer'
              example:
                summary: The chance of defence and nexus (going first, with no mulligan) is 29.7% in the opening hand and
                  47.5% by turn 2.
                notes: []
                kind: turns
                turns:
                - probability: 0.2974031980970001
                  fraction: 45009/151340
                  turn: 0
                - probability: 0.3883793665477292
                  fraction: 44083/113505
                  turn: 1
                - probability: 0.47461343312869675
                  fraction: 3386177/7134600
                  turn: 2
                turn_needed: null
                method: exact
                question:
                  going: first
                  zone: hand
                  mulligan: never
                  when: defence and nexus
                  through: 2
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askTurns
      summary: The chance of a condition, turn by turn
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TurnsQuestion'
            example:
              when: defence and nexus
              through: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnsAnswer'
              example:
                summary: The chance of defence and nexus (going first, with no mulligan) is 29.7% in the opening hand and
                  47.5% by turn 2.
                notes: []
                kind: turns
                turns:
                - probability: 0.2974031980970001
                  fraction: 45009/151340
                  turn: 0
                - probability: 0.3883793665477292
                  fraction: 44083/113505
                  turn: 1
                - probability: 0.47461343312869675
                  fraction: 3386177/7134600
                  turn: 2
                turn_needed: null
                method: exact
                question:
                  going: first
                  zone: hand
                  mulligan: never
                  when: defence and nexus
                  through: 2
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/turns.{format}:
    get:
      operationId: getTurnsAsText
      summary: The chance of a condition, turn by turn
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: defence and nexus
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: through
        in: query
        required: false
        description: 'The last turn. Default: 10, or as far as the deck lasts.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 2
      - name: target
        in: query
        required: false
        description: A chance, for `turn_needed`.
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askTurnsAsText
      summary: The chance of a condition, turn by turn
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TurnsQuestion'
            example:
              when: defence and nexus
              through: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/turns:
    get:
      operationId: getTurnsByExternalId
      summary: The chance of a condition, turn by turn
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: defence and nexus
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: through
        in: query
        required: false
        description: 'The last turn. Default: 10, or as far as the deck lasts.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 2
      - name: target
        in: query
        required: false
        description: A chance, for `turn_needed`.
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnsAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askTurnsByExternalId
      summary: The chance of a condition, turn by turn
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TurnsQuestion'
            example:
              when: defence and nexus
              through: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnsAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/turns.{format}:
    get:
      operationId: getTurnsByExternalIdAsText
      summary: The chance of a condition, turn by turn
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: defence and nexus
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: through
        in: query
        required: false
        description: 'The last turn. Default: 10, or as far as the deck lasts.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 2
      - name: target
        in: query
        required: false
        description: A chance, for `turn_needed`.
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askTurnsByExternalIdAsText
      summary: The chance of a condition, turn by turn
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TurnsQuestion'
            example:
              when: defence and nexus
              through: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/turns:
    post:
      operationId: askInlineTurns
      summary: The chance of a condition, turn by turn
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineTurnsQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: defence and nexus
              through: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnsAnswer'
              example:
                summary: The chance of defence and nexus (going first, with no mulligan) is 29.7% in the opening hand and
                  47.5% by turn 2.
                notes: []
                kind: turns
                turns:
                - probability: 0.2974031980970001
                  fraction: 45009/151340
                  turn: 0
                - probability: 0.3883793665477292
                  fraction: 44083/113505
                  turn: 1
                - probability: 0.47461343312869675
                  fraction: 3386177/7134600
                  turn: 2
                turn_needed: null
                method: exact
                question:
                  going: first
                  zone: hand
                  mulligan: never
                  when: defence and nexus
                  through: 2
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/turns.{format}:
    post:
      operationId: askInlineTurnsAsText
      summary: The chance of a condition, turn by turn
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineTurnsQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: defence and nexus
              through: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/distribution:
    get:
      operationId: getDistribution
      summary: The chance of each number of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: Infinity Shield
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 1
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        schema:
          type: string
          enum:
          - never
          - fixed
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DistributionAnswer'
              example:
                summary: The mean number of Infinity Shield by turn 1 (going first, with no mulligan) is 0.36.
                notes: []
                rows:
                - count: 0
                  exactly:
                    probability: 0.6757142857142857
                    fraction: 473/700
                  at_least:
                    probability: 1.0
                    fraction: 1/1
                  at_most:
                    probability: 0.6757142857142857
                    fraction: 473/700
                - count: 1
                  exactly:
                    probability: 0.28959183673469385
                    fraction: 1419/4900
                  at_least:
                    probability: 0.3242857142857143
                    fraction: 227/700
                  at_most:
                    probability: 0.9653061224489796
                    fraction: 473/490
                - count: 2
                  exactly:
                    probability: 0.0336734693877551
                    fraction: 33/980
                  at_least:
                    probability: 0.03469387755102041
                    fraction: 17/490
                  at_most:
                    probability: 0.9989795918367347
                    fraction: 979/980
                - count: 3
                  exactly:
                    probability: 0.0010204081632653062
                    fraction: 1/980
                  at_least:
                    probability: 0.0010204081632653062
                    fraction: 1/980
                  at_most:
                    probability: 1.0
                    fraction: 1/1
                mean: 0.36
                standard_deviation: 0.5512434922564637
                kind: distribution
                method: exact
                question:
                  turn: 1
                  going: first
                  zone: hand
                  group: Infinity Shield
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askDistribution
      summary: The chance of each number of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DistributionQuestion'
            example:
              group: Infinity Shield
              turn: 1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DistributionAnswer'
              example:
                summary: The mean number of Infinity Shield by turn 1 (going first, with no mulligan) is 0.36.
                notes: []
                rows:
                - count: 0
                  exactly:
                    probability: 0.6757142857142857
                    fraction: 473/700
                  at_least:
                    probability: 1.0
                    fraction: 1/1
                  at_most:
                    probability: 0.6757142857142857
                    fraction: 473/700
                - count: 1
                  exactly:
                    probability: 0.28959183673469385
                    fraction: 1419/4900
                  at_least:
                    probability: 0.3242857142857143
                    fraction: 227/700
                  at_most:
                    probability: 0.9653061224489796
                    fraction: 473/490
                - count: 2
                  exactly:
                    probability: 0.0336734693877551
                    fraction: 33/980
                  at_least:
                    probability: 0.03469387755102041
                    fraction: 17/490
                  at_most:
                    probability: 0.9989795918367347
                    fraction: 979/980
                - count: 3
                  exactly:
                    probability: 0.0010204081632653062
                    fraction: 1/980
                  at_least:
                    probability: 0.0010204081632653062
                    fraction: 1/980
                  at_most:
                    probability: 1.0
                    fraction: 1/1
                mean: 0.36
                standard_deviation: 0.5512434922564637
                kind: distribution
                method: exact
                question:
                  turn: 1
                  going: first
                  zone: hand
                  group: Infinity Shield
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/distribution.{format}:
    get:
      operationId: getDistributionAsText
      summary: The chance of each number of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: Infinity Shield
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 1
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        schema:
          type: string
          enum:
          - never
          - fixed
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askDistributionAsText
      summary: The chance of each number of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DistributionQuestion'
            example:
              group: Infinity Shield
              turn: 1
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/distribution:
    get:
      operationId: getDistributionByExternalId
      summary: The chance of each number of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: Infinity Shield
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 1
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        schema:
          type: string
          enum:
          - never
          - fixed
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DistributionAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askDistributionByExternalId
      summary: The chance of each number of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DistributionQuestion'
            example:
              group: Infinity Shield
              turn: 1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DistributionAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/distribution.{format}:
    get:
      operationId: getDistributionByExternalIdAsText
      summary: The chance of each number of a card or group
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: group
        in: query
        required: true
        description: A card or group name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        example: Infinity Shield
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 1
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        schema:
          type: string
          enum:
          - never
          - fixed
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askDistributionByExternalIdAsText
      summary: The chance of each number of a card or group
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DistributionQuestion'
            example:
              group: Infinity Shield
              turn: 1
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/distribution:
    post:
      operationId: askInlineDistribution
      summary: The chance of each number of a card or group
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineDistributionQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              group: Infinity Shield
              turn: 1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DistributionAnswer'
              example:
                summary: The mean number of Infinity Shield by turn 1 (going first, with no mulligan) is 0.36.
                notes: []
                rows:
                - count: 0
                  exactly:
                    probability: 0.6757142857142857
                    fraction: 473/700
                  at_least:
                    probability: 1.0
                    fraction: 1/1
                  at_most:
                    probability: 0.6757142857142857
                    fraction: 473/700
                - count: 1
                  exactly:
                    probability: 0.28959183673469385
                    fraction: 1419/4900
                  at_least:
                    probability: 0.3242857142857143
                    fraction: 227/700
                  at_most:
                    probability: 0.9653061224489796
                    fraction: 473/490
                - count: 2
                  exactly:
                    probability: 0.0336734693877551
                    fraction: 33/980
                  at_least:
                    probability: 0.03469387755102041
                    fraction: 17/490
                  at_most:
                    probability: 0.9989795918367347
                    fraction: 979/980
                - count: 3
                  exactly:
                    probability: 0.0010204081632653062
                    fraction: 1/980
                  at_least:
                    probability: 0.0010204081632653062
                    fraction: 1/980
                  at_most:
                    probability: 1.0
                    fraction: 1/1
                mean: 0.36
                standard_deviation: 0.5512434922564637
                kind: distribution
                method: exact
                question:
                  turn: 1
                  going: first
                  zone: hand
                  group: Infinity Shield
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/distribution.{format}:
    post:
      operationId: askInlineDistributionAsText
      summary: The chance of each number of a card or group
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineDistributionQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              group: Infinity Shield
              turn: 1
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/advice:
    post:
      operationId: askAdvice
      summary: Whether to keep a hand, and what to put back
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdviceQuestion'
            example:
              when: defence and nexus
              hand:
                nexus: 1
                other: 3
              turn: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdviceAnswer'
              example:
                summary: 'Keep: the chance of defence and nexus by turn 2 (going first, starting from 1 nexus and 3 other)
                  is 39.8% if you keep, and 39.6% if you mulligan.'
                notes:
                - code: only_the_condition
                  message: Only the condition was weighed. A hand can be best for it and still lack what else the deck needs.
                kind: advice
                decision: keep
                keep:
                  probability: 0.3979578392621871
                  fraction: 6041/15180
                  bottom: {}
                mulligan:
                  probability: 0.3957893792632439
                  fraction: 22282477/56298825
                  return:
                    nexus: 1
                    other: 3
                method: exact
                question:
                  turn: 2
                  going: first
                  hand:
                    nexus: 1
                    other: 3
                  max_mulligans: 1
                  when: defence and nexus
                  mulligans_taken: 0
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/advice.{format}:
    post:
      operationId: askAdviceAsText
      summary: Whether to keep a hand, and what to put back
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdviceQuestion'
            example:
              when: defence and nexus
              hand:
                nexus: 1
                other: 3
              turn: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/advice:
    post:
      operationId: askAdviceByExternalId
      summary: Whether to keep a hand, and what to put back
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdviceQuestion'
            example:
              when: defence and nexus
              hand:
                nexus: 1
                other: 3
              turn: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdviceAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/advice.{format}:
    post:
      operationId: askAdviceByExternalIdAsText
      summary: Whether to keep a hand, and what to put back
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdviceQuestion'
            example:
              when: defence and nexus
              hand:
                nexus: 1
                other: 3
              turn: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/advice:
    post:
      operationId: askInlineAdvice
      summary: Whether to keep a hand, and what to put back
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineAdviceQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: defence and nexus
              hand:
                nexus: 1
                other: 3
              turn: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdviceAnswer'
              example:
                summary: 'Keep: the chance of defence and nexus by turn 2 (going first, starting from 1 nexus and 3 other)
                  is 39.8% if you keep, and 39.6% if you mulligan.'
                notes:
                - code: only_the_condition
                  message: Only the condition was weighed. A hand can be best for it and still lack what else the deck needs.
                kind: advice
                decision: keep
                keep:
                  probability: 0.3979578392621871
                  fraction: 6041/15180
                  bottom: {}
                mulligan:
                  probability: 0.3957893792632439
                  fraction: 22282477/56298825
                  return:
                    nexus: 1
                    other: 3
                method: exact
                question:
                  turn: 2
                  going: first
                  hand:
                    nexus: 1
                    other: 3
                  max_mulligans: 1
                  when: defence and nexus
                  mulligans_taken: 0
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/advice.{format}:
    post:
      operationId: askInlineAdviceAsText
      summary: Whether to keep a hand, and what to put back
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineAdviceQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: defence and nexus
              hand:
                nexus: 1
                other: 3
              turn: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/table:
    get:
      operationId: getTable
      summary: Chances by number of copies and by timing
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: when
        in: query
        required: false
        description: Required, unless every column has its own.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: nexus
      - name: trade
        in: query
        required: false
        description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: vary
        in: query
        required: false
        description: Names that each get the row's copies. Without it, one row shows the deck as it is.
        schema:
          type: array
          minItems: 1
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 200
        example:
        - nexus
      - name: copies
        in: query
        required: false
        description: A row for each. Required with `vary`.
        schema:
          type: array
          minItems: 1
          maxItems: 200
          items:
            type: integer
            minimum: 0
            maximum: 10000
        example:
        - 6
        - 8
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
              example:
                summary: The chance of nexus, by copies of nexus, in a deck of 50.
                notes: []
                kind: table
                columns:
                - turn: 1
                  going: first
                  zone: hand
                  mulligan: never
                  label: turn 1
                rows:
                - copies: 6
                  cells:
                  - probability: 0.5557746354786133
                    fraction: 315416/567525
                - copies: 8
                  cells:
                  - probability: 0.6698832650544029
                    fraction: 760351/1135050
                method: exact
                question:
                  when: nexus
                  vary:
                  - nexus
                  copies:
                  - 6
                  - 8
                  columns:
                  - turn: 1
                    going: first
                    zone: hand
                    mulligan: never
                    label: turn 1
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askTable
      summary: Chances by number of copies and by timing
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableQuestion'
            example:
              when: nexus
              vary:
              - nexus
              copies:
              - 6
              - 8
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
              example:
                summary: The chance of nexus, by copies of nexus, in a deck of 50.
                notes: []
                kind: table
                columns:
                - turn: 1
                  going: first
                  zone: hand
                  mulligan: never
                  label: turn 1
                rows:
                - copies: 6
                  cells:
                  - probability: 0.5557746354786133
                    fraction: 315416/567525
                - copies: 8
                  cells:
                  - probability: 0.6698832650544029
                    fraction: 760351/1135050
                method: exact
                question:
                  when: nexus
                  vary:
                  - nexus
                  copies:
                  - 6
                  - 8
                  columns:
                  - turn: 1
                    going: first
                    zone: hand
                    mulligan: never
                    label: turn 1
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/table.{format}:
    get:
      operationId: getTableAsText
      summary: Chances by number of copies and by timing
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: when
        in: query
        required: false
        description: Required, unless every column has its own.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: nexus
      - name: trade
        in: query
        required: false
        description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: vary
        in: query
        required: false
        description: Names that each get the row's copies. Without it, one row shows the deck as it is.
        schema:
          type: array
          minItems: 1
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 200
        example:
        - nexus
      - name: copies
        in: query
        required: false
        description: A row for each. Required with `vary`.
        schema:
          type: array
          minItems: 1
          maxItems: 200
          items:
            type: integer
            minimum: 0
            maximum: 10000
        example:
        - 6
        - 8
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askTableAsText
      summary: Chances by number of copies and by timing
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableQuestion'
            example:
              when: nexus
              vary:
              - nexus
              copies:
              - 6
              - 8
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/table:
    get:
      operationId: getTableByExternalId
      summary: Chances by number of copies and by timing
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: when
        in: query
        required: false
        description: Required, unless every column has its own.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: nexus
      - name: trade
        in: query
        required: false
        description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: vary
        in: query
        required: false
        description: Names that each get the row's copies. Without it, one row shows the deck as it is.
        schema:
          type: array
          minItems: 1
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 200
        example:
        - nexus
      - name: copies
        in: query
        required: false
        description: A row for each. Required with `vary`.
        schema:
          type: array
          minItems: 1
          maxItems: 200
          items:
            type: integer
            minimum: 0
            maximum: 10000
        example:
        - 6
        - 8
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askTableByExternalId
      summary: Chances by number of copies and by timing
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableQuestion'
            example:
              when: nexus
              vary:
              - nexus
              copies:
              - 6
              - 8
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/table.{format}:
    get:
      operationId: getTableByExternalIdAsText
      summary: Chances by number of copies and by timing
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: when
        in: query
        required: false
        description: Required, unless every column has its own.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: nexus
      - name: trade
        in: query
        required: false
        description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: vary
        in: query
        required: false
        description: Names that each get the row's copies. Without it, one row shows the deck as it is.
        schema:
          type: array
          minItems: 1
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 200
        example:
        - nexus
      - name: copies
        in: query
        required: false
        description: A row for each. Required with `vary`.
        schema:
          type: array
          minItems: 1
          maxItems: 200
          items:
            type: integer
            minimum: 0
            maximum: 10000
        example:
        - 6
        - 8
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askTableByExternalIdAsText
      summary: Chances by number of copies and by timing
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableQuestion'
            example:
              when: nexus
              vary:
              - nexus
              copies:
              - 6
              - 8
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/table:
    post:
      operationId: askInlineTable
      summary: Chances by number of copies and by timing
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineTableQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: nexus
              vary:
              - nexus
              copies:
              - 6
              - 8
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
              example:
                summary: The chance of nexus, by copies of nexus, in a deck of 50.
                notes: []
                kind: table
                columns:
                - turn: 1
                  going: first
                  zone: hand
                  mulligan: never
                  label: turn 1
                rows:
                - copies: 6
                  cells:
                  - probability: 0.5557746354786133
                    fraction: 315416/567525
                - copies: 8
                  cells:
                  - probability: 0.6698832650544029
                    fraction: 760351/1135050
                method: exact
                question:
                  when: nexus
                  vary:
                  - nexus
                  copies:
                  - 6
                  - 8
                  columns:
                  - turn: 1
                    going: first
                    zone: hand
                    mulligan: never
                    label: turn 1
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/table.{format}:
    post:
      operationId: askInlineTableAsText
      summary: Chances by number of copies and by timing
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineTableQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: nexus
              vary:
              - nexus
              copies:
              - 6
              - 8
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/copies:
    get:
      operationId: getCopies
      summary: The fewest copies that reach a target chance
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: nexus
      - name: vary
        in: query
        required: true
        description: Names that each get the same number of copies.
        schema:
          type: array
          minItems: 1
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 200
        example:
        - nexus
      - name: target
        in: query
        required: true
        description: The chance to reach.
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
        example: 0.9
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
        example: optimal
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: trade
        in: query
        required: false
        description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CopiesAnswer'
              example:
                probability: 0.9128079550354548
                fraction: 4879456/5345545
                summary: It takes 11 copies of nexus to reach 90% for nexus by turn 1 (going first, with the best mulligans);
                  the chance is then 91.3%.
                notes: []
                complement:
                  probability: 0.08719204496454525
                  fraction: 466089/5345545
                method: exact
                kind: copies
                copies: 11
                best_copies: 11
                question:
                  turn: 1
                  going: first
                  zone: hand
                  max_mulligans: 1
                  mulligan: optimal
                  when: nexus
                  vary:
                  - nexus
                  target: 0.9
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askCopies
      summary: The fewest copies that reach a target chance
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CopiesQuestion'
            example:
              when: nexus
              vary:
              - nexus
              target: 0.9
              mulligan: optimal
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CopiesAnswer'
              example:
                probability: 0.9128079550354548
                fraction: 4879456/5345545
                summary: It takes 11 copies of nexus to reach 90% for nexus by turn 1 (going first, with the best mulligans);
                  the chance is then 91.3%.
                notes: []
                complement:
                  probability: 0.08719204496454525
                  fraction: 466089/5345545
                method: exact
                kind: copies
                copies: 11
                best_copies: 11
                question:
                  turn: 1
                  going: first
                  zone: hand
                  max_mulligans: 1
                  mulligan: optimal
                  when: nexus
                  vary:
                  - nexus
                  target: 0.9
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/copies.{format}:
    get:
      operationId: getCopiesAsText
      summary: The fewest copies that reach a target chance
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: nexus
      - name: vary
        in: query
        required: true
        description: Names that each get the same number of copies.
        schema:
          type: array
          minItems: 1
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 200
        example:
        - nexus
      - name: target
        in: query
        required: true
        description: The chance to reach.
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
        example: 0.9
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
        example: optimal
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: trade
        in: query
        required: false
        description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askCopiesAsText
      summary: The fewest copies that reach a target chance
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CopiesQuestion'
            example:
              when: nexus
              vary:
              - nexus
              target: 0.9
              mulligan: optimal
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/copies:
    get:
      operationId: getCopiesByExternalId
      summary: The fewest copies that reach a target chance
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: nexus
      - name: vary
        in: query
        required: true
        description: Names that each get the same number of copies.
        schema:
          type: array
          minItems: 1
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 200
        example:
        - nexus
      - name: target
        in: query
        required: true
        description: The chance to reach.
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
        example: 0.9
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
        example: optimal
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: trade
        in: query
        required: false
        description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CopiesAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askCopiesByExternalId
      summary: The fewest copies that reach a target chance
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CopiesQuestion'
            example:
              when: nexus
              vary:
              - nexus
              target: 0.9
              mulligan: optimal
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CopiesAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/copies.{format}:
    get:
      operationId: getCopiesByExternalIdAsText
      summary: The fewest copies that reach a target chance
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: nexus
      - name: vary
        in: query
        required: true
        description: Names that each get the same number of copies.
        schema:
          type: array
          minItems: 1
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 200
        example:
        - nexus
      - name: target
        in: query
        required: true
        description: The chance to reach.
        schema:
          type: number
          minimum: 0.0
          maximum: 1.0
        example: 0.9
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
        example: optimal
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: trade
        in: query
        required: false
        description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askCopiesByExternalIdAsText
      summary: The fewest copies that reach a target chance
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CopiesQuestion'
            example:
              when: nexus
              vary:
              - nexus
              target: 0.9
              mulligan: optimal
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/copies:
    post:
      operationId: askInlineCopies
      summary: The fewest copies that reach a target chance
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineCopiesQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: nexus
              vary:
              - nexus
              target: 0.9
              mulligan: optimal
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CopiesAnswer'
              example:
                probability: 0.9128079550354548
                fraction: 4879456/5345545
                summary: It takes 11 copies of nexus to reach 90% for nexus by turn 1 (going first, with the best mulligans);
                  the chance is then 91.3%.
                notes: []
                complement:
                  probability: 0.08719204496454525
                  fraction: 466089/5345545
                method: exact
                kind: copies
                copies: 11
                best_copies: 11
                question:
                  turn: 1
                  going: first
                  zone: hand
                  max_mulligans: 1
                  mulligan: optimal
                  when: nexus
                  vary:
                  - nexus
                  target: 0.9
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/copies.{format}:
    post:
      operationId: askInlineCopiesAsText
      summary: The fewest copies that reach a target chance
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineCopiesQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: nexus
              vary:
              - nexus
              target: 0.9
              mulligan: optimal
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/best-split:
    get:
      operationId: getBestSplit
      summary: The best ways to share slots between groups
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: defence and nexus >= 2
      - name: vary
        in: query
        required: true
        description: The names that share the slots.
        schema:
          type: array
          minItems: 1
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 200
        example:
        - defence
        - nexus
      - name: slots
        in: query
        required: true
        description: Their total.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 20
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: top
        in: query
        required: false
        description: 'How many of the best splits to give. Default: 10.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        example: 2
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BestSplitAnswer'
              example:
                summary: The best split of 20 slots for defence and nexus >= 2 by turn 1 (going first, with no mulligan) is
                  7 defence and 13 nexus, with 26.7%.
                notes: []
                kind: best-split
                splits:
                - probability: 0.2673987930047135
                  fraction: 303511/1135050
                  counts:
                    defence: 7
                    nexus: 13
                - probability: 0.2639800008810185
                  fraction: 599261/2270100
                  counts:
                    defence: 6
                    nexus: 14
                splits_tried: 21
                method: exact
                question:
                  turn: 1
                  going: first
                  zone: hand
                  mulligan: never
                  when: defence and nexus >= 2
                  vary:
                  - defence
                  - nexus
                  slots: 20
                  min:
                    defence: 0
                    nexus: 0
                  max:
                    defence: 20
                    nexus: 20
                  top: 2
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askBestSplit
      summary: The best ways to share slots between groups
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BestSplitQuestion'
            example:
              when: defence and nexus >= 2
              vary:
              - defence
              - nexus
              slots: 20
              top: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BestSplitAnswer'
              example:
                summary: The best split of 20 slots for defence and nexus >= 2 by turn 1 (going first, with no mulligan) is
                  7 defence and 13 nexus, with 26.7%.
                notes: []
                kind: best-split
                splits:
                - probability: 0.2673987930047135
                  fraction: 303511/1135050
                  counts:
                    defence: 7
                    nexus: 13
                - probability: 0.2639800008810185
                  fraction: 599261/2270100
                  counts:
                    defence: 6
                    nexus: 14
                splits_tried: 21
                method: exact
                question:
                  turn: 1
                  going: first
                  zone: hand
                  mulligan: never
                  when: defence and nexus >= 2
                  vary:
                  - defence
                  - nexus
                  slots: 20
                  min:
                    defence: 0
                    nexus: 0
                  max:
                    defence: 20
                    nexus: 20
                  top: 2
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/best-split.{format}:
    get:
      operationId: getBestSplitAsText
      summary: The best ways to share slots between groups
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: defence and nexus >= 2
      - name: vary
        in: query
        required: true
        description: The names that share the slots.
        schema:
          type: array
          minItems: 1
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 200
        example:
        - defence
        - nexus
      - name: slots
        in: query
        required: true
        description: Their total.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 20
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: top
        in: query
        required: false
        description: 'How many of the best splits to give. Default: 10.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        example: 2
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askBestSplitAsText
      summary: The best ways to share slots between groups
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BestSplitQuestion'
            example:
              when: defence and nexus >= 2
              vary:
              - defence
              - nexus
              slots: 20
              top: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/best-split:
    get:
      operationId: getBestSplitByExternalId
      summary: The best ways to share slots between groups
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: defence and nexus >= 2
      - name: vary
        in: query
        required: true
        description: The names that share the slots.
        schema:
          type: array
          minItems: 1
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 200
        example:
        - defence
        - nexus
      - name: slots
        in: query
        required: true
        description: Their total.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 20
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: top
        in: query
        required: false
        description: 'How many of the best splits to give. Default: 10.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        example: 2
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BestSplitAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askBestSplitByExternalId
      summary: The best ways to share slots between groups
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BestSplitQuestion'
            example:
              when: defence and nexus >= 2
              vary:
              - defence
              - nexus
              slots: 20
              top: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BestSplitAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/best-split.{format}:
    get:
      operationId: getBestSplitByExternalIdAsText
      summary: The best ways to share slots between groups
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: when
        in: query
        required: true
        description: A condition, such as `bolt and lands >= 3`.
        schema:
          type: string
          minLength: 1
          maxLength: 4000
        example: defence and nexus >= 2
      - name: vary
        in: query
        required: true
        description: The names that share the slots.
        schema:
          type: array
          minItems: 1
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 200
        example:
        - defence
        - nexus
      - name: slots
        in: query
        required: true
        description: Their total.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
        example: 20
      - name: draws
        in: query
        required: false
        description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: turn
        in: query
        required: false
        description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: zone
        in: query
        required: false
        description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        schema:
          type: string
          enum:
          - hand
          - face_down
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        schema:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: given
        in: query
        required: false
        description: 'A condition that is taken to hold: only the games that meet it count.'
        schema:
          type: string
          minLength: 1
          maxLength: 4000
      - name: play
        in: query
        required: false
        description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        schema:
          type: string
          enum:
          - none
          - optimal
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a
          `floor`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: known_effects
        in: query
        required: false
        description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        schema:
          type: boolean
      - name: top
        in: query
        required: false
        description: 'How many of the best splits to give. Default: 10.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        example: 2
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askBestSplitByExternalIdAsText
      summary: The best ways to share slots between groups
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BestSplitQuestion'
            example:
              when: defence and nexus >= 2
              vary:
              - defence
              - nexus
              slots: 20
              top: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/best-split:
    post:
      operationId: askInlineBestSplit
      summary: The best ways to share slots between groups
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineBestSplitQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: defence and nexus >= 2
              vary:
              - defence
              - nexus
              slots: 20
              top: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BestSplitAnswer'
              example:
                summary: The best split of 20 slots for defence and nexus >= 2 by turn 1 (going first, with no mulligan) is
                  7 defence and 13 nexus, with 26.7%.
                notes: []
                kind: best-split
                splits:
                - probability: 0.2673987930047135
                  fraction: 303511/1135050
                  counts:
                    defence: 7
                    nexus: 13
                - probability: 0.2639800008810185
                  fraction: 599261/2270100
                  counts:
                    defence: 6
                    nexus: 14
                splits_tried: 21
                method: exact
                question:
                  turn: 1
                  going: first
                  zone: hand
                  mulligan: never
                  when: defence and nexus >= 2
                  vary:
                  - defence
                  - nexus
                  slots: 20
                  min:
                    defence: 0
                    nexus: 0
                  max:
                    defence: 20
                    nexus: 20
                  top: 2
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/best-split.{format}:
    post:
      operationId: askInlineBestSplitAsText
      summary: The best ways to share slots between groups
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineBestSplitQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: defence and nexus >= 2
              vary:
              - defence
              - nexus
              slots: 20
              top: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/compare:
    post:
      operationId: askCompare
      summary: One chance, for the deck and for changed builds of it
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CompareQuestion'
            example:
              when: defence and nexus
              variants:
              - label: ten nexuses
                deck:
                  groups:
                    nexus: 10
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompareAnswer'
              example:
                summary: The chance of defence and nexus by turn 1 (going first, with no mulligan) is 38.8% as the deck is,
                  and 44.5% with ten nexuses.
                notes: []
                kind: compare
                rows:
                - probability: 0.3883793665477292
                  fraction: 44083/113505
                  difference: 0.0
                  label: as it is
                  size: 50
                - probability: 0.4445011232985331
                  fraction: 168177/378350
                  difference: 0.05612175675080393
                  label: ten nexuses
                  size: 50
                method: exact
                question:
                  turn: 1
                  going: first
                  zone: hand
                  mulligan: never
                  when: defence and nexus
                  variants:
                  - label: ten nexuses
                    deck:
                      groups:
                        nexus: 10
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/compare.{format}:
    post:
      operationId: askCompareAsText
      summary: One chance, for the deck and for changed builds of it
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CompareQuestion'
            example:
              when: defence and nexus
              variants:
              - label: ten nexuses
                deck:
                  groups:
                    nexus: 10
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/compare:
    post:
      operationId: askCompareByExternalId
      summary: One chance, for the deck and for changed builds of it
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CompareQuestion'
            example:
              when: defence and nexus
              variants:
              - label: ten nexuses
                deck:
                  groups:
                    nexus: 10
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompareAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/compare.{format}:
    post:
      operationId: askCompareByExternalIdAsText
      summary: One chance, for the deck and for changed builds of it
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CompareQuestion'
            example:
              when: defence and nexus
              variants:
              - label: ten nexuses
                deck:
                  groups:
                    nexus: 10
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/compare:
    post:
      operationId: askInlineCompare
      summary: One chance, for the deck and for changed builds of it
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineCompareQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: defence and nexus
              variants:
              - label: ten nexuses
                deck:
                  groups:
                    nexus: 10
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompareAnswer'
              example:
                summary: The chance of defence and nexus by turn 1 (going first, with no mulligan) is 38.8% as the deck is,
                  and 44.5% with ten nexuses.
                notes: []
                kind: compare
                rows:
                - probability: 0.3883793665477292
                  fraction: 44083/113505
                  difference: 0.0
                  label: as it is
                  size: 50
                - probability: 0.4445011232985331
                  fraction: 168177/378350
                  difference: 0.05612175675080393
                  label: ten nexuses
                  size: 50
                method: exact
                question:
                  turn: 1
                  going: first
                  zone: hand
                  mulligan: never
                  when: defence and nexus
                  variants:
                  - label: ten nexuses
                    deck:
                      groups:
                        nexus: 10
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/compare.{format}:
    post:
      operationId: askInlineCompareAsText
      summary: One chance, for the deck and for changed builds of it
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineCompareQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: defence and nexus
              variants:
              - label: ten nexuses
                deck:
                  groups:
                    nexus: 10
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/line:
    post:
      operationId: askLine
      summary: Which card to play first
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LineQuestion'
            example:
              when: nexus
              hand:
                Ember Drake: 1
                other: 3
              drawn:
                other: 1
              going: second
              effects:
                Ember Drake:
                  steps:
                  - draw: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LineAnswer'
              example:
                summary: 'Play Ember Drake first: the chance of nexus by turn 1 (going second, starting from 1 Ember Drake
                  and 3 other, drawing 1 other) is then 36.7%, against 0.0% if you play nothing in turn 1.'
                notes:
                - code: hand_size
                  message: '`hand` is read as the whole hand at turn 0. It has 4 cards, where a player who keeps has 5; give
                    any that are missing as `other`.'
                kind: line
                options:
                - probability: 0.3670732199406409
                  fraction: null
                  card: Ember Drake
                - probability: 0.0
                  fraction: null
                  card: null
                method: float
                question:
                  turn: 1
                  going: second
                  hand:
                    Ember Drake: 1
                    other: 3
                  effects:
                    Ember Drake:
                      steps:
                      - draw: 2
                  when: nexus
                  drawn:
                    other: 1
                  play: optimal
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/line.{format}:
    post:
      operationId: askLineAsText
      summary: Which card to play first
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LineQuestion'
            example:
              when: nexus
              hand:
                Ember Drake: 1
                other: 3
              drawn:
                other: 1
              going: second
              effects:
                Ember Drake:
                  steps:
                  - draw: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/line:
    post:
      operationId: askLineByExternalId
      summary: Which card to play first
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LineQuestion'
            example:
              when: nexus
              hand:
                Ember Drake: 1
                other: 3
              drawn:
                other: 1
              going: second
              effects:
                Ember Drake:
                  steps:
                  - draw: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LineAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/line.{format}:
    post:
      operationId: askLineByExternalIdAsText
      summary: Which card to play first
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LineQuestion'
            example:
              when: nexus
              hand:
                Ember Drake: 1
                other: 3
              drawn:
                other: 1
              going: second
              effects:
                Ember Drake:
                  steps:
                  - draw: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/line:
    post:
      operationId: askInlineLine
      summary: Which card to play first
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineLineQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: nexus
              hand:
                Ember Drake: 1
                other: 3
              drawn:
                other: 1
              going: second
              effects:
                Ember Drake:
                  steps:
                  - draw: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LineAnswer'
              example:
                summary: 'Play Ember Drake first: the chance of nexus by turn 1 (going second, starting from 1 Ember Drake
                  and 3 other, drawing 1 other) is then 36.7%, against 0.0% if you play nothing in turn 1.'
                notes:
                - code: hand_size
                  message: '`hand` is read as the whole hand at turn 0. It has 4 cards, where a player who keeps has 5; give
                    any that are missing as `other`.'
                kind: line
                options:
                - probability: 0.3670732199406409
                  fraction: null
                  card: Ember Drake
                - probability: 0.0
                  fraction: null
                  card: null
                method: float
                question:
                  turn: 1
                  going: second
                  hand:
                    Ember Drake: 1
                    other: 3
                  effects:
                    Ember Drake:
                      steps:
                      - draw: 2
                  when: nexus
                  drawn:
                    other: 1
                  play: optimal
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/line.{format}:
    post:
      operationId: askInlineLineAsText
      summary: Which card to play first
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineLineQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              when: nexus
              hand:
                Ember Drake: 1
                other: 3
              drawn:
                other: 1
              going: second
              effects:
                Ember Drake:
                  steps:
                  - draw: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/mana:
    get:
      operationId: getMana
      summary: The chance that the lands can pay for each spell on curve
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 2
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        schema:
          type: string
          enum:
          - never
          - fixed
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
        example:
        - lands in 2..5
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManaAnswer'
              example:
                summary: The chance of paying for a spell on curve (going first, under a fixed mulligan plan, keeping lands
                  in 2..5, at most 2 mulligans) is 64.5%, over 1 spell.
                notes:
                - code: unnamed_cards
                  message: The deck has 32 cards beyond those in `cards`. Such a card has no tag, number or cost, and makes
                    no mana, even in a numbered group.
                kind: mana
                rows:
                - card: Wrath of God
                  mana_cost: '{2}{W}{W}'
                  cost: '{2}{W}{W}'
                  turn: 4
                  castable:
                    probability: 0.6448901750775763
                    fraction: 6423029823408939020899/9959881653703730355750
                  given_lands:
                    probability: 0.9168261933693297
                    fraction: 6423029823408939020899/7005722425757002064238
                on_curve:
                  probability: 0.6448901750775763
                  fraction: 6423029823408939020899/9959881653703730355750
                method: exact
                question:
                  going: first
                  max_mulligans: 2
                  mulligan: fixed
                  keep:
                  - lands in 2..5
                  prefer: []
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askMana
      summary: The chance that the lands can pay for each spell on curve
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ManaQuestion'
            example:
              keep:
              - lands in 2..5
              max_mulligans: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManaAnswer'
              example:
                summary: The chance of paying for a spell on curve (going first, under a fixed mulligan plan, keeping lands
                  in 2..5, at most 2 mulligans) is 64.5%, over 1 spell.
                notes:
                - code: unnamed_cards
                  message: The deck has 32 cards beyond those in `cards`. Such a card has no tag, number or cost, and makes
                    no mana, even in a numbered group.
                kind: mana
                rows:
                - card: Wrath of God
                  mana_cost: '{2}{W}{W}'
                  cost: '{2}{W}{W}'
                  turn: 4
                  castable:
                    probability: 0.6448901750775763
                    fraction: 6423029823408939020899/9959881653703730355750
                  given_lands:
                    probability: 0.9168261933693297
                    fraction: 6423029823408939020899/7005722425757002064238
                on_curve:
                  probability: 0.6448901750775763
                  fraction: 6423029823408939020899/9959881653703730355750
                method: exact
                question:
                  going: first
                  max_mulligans: 2
                  mulligan: fixed
                  keep:
                  - lands in 2..5
                  prefer: []
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/mana.{format}:
    get:
      operationId: getManaAsText
      summary: The chance that the lands can pay for each spell on curve
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 2
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        schema:
          type: string
          enum:
          - never
          - fixed
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
        example:
        - lands in 2..5
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askManaAsText
      summary: The chance that the lands can pay for each spell on curve
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ManaQuestion'
            example:
              keep:
              - lands in 2..5
              max_mulligans: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/mana:
    get:
      operationId: getManaByExternalId
      summary: The chance that the lands can pay for each spell on curve
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 2
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        schema:
          type: string
          enum:
          - never
          - fixed
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
        example:
        - lands in 2..5
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManaAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askManaByExternalId
      summary: The chance that the lands can pay for each spell on curve
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ManaQuestion'
            example:
              keep:
              - lands in 2..5
              max_mulligans: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManaAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/mana.{format}:
    get:
      operationId: getManaByExternalIdAsText
      summary: The chance that the lands can pay for each spell on curve
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
      - name: max_mulligans
        in: query
        required: false
        description: 'The most that the player will take. Default and cap: the game''s limit.'
        schema:
          type: integer
          minimum: 0
          maximum: 100
        example: 2
      - name: mulligan
        in: query
        required: false
        description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        schema:
          type: string
          enum:
          - never
          - fixed
      - name: keep
        in: query
        required: false
        description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
        example:
        - lands in 2..5
      - name: prefer
        in: query
        required: false
        description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
        schema:
          type: array
          items:
            type: string
          minItems: 0
          maxItems: 20
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askManaByExternalIdAsText
      summary: The chance that the lands can pay for each spell on curve
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ManaQuestion'
            example:
              keep:
              - lands in 2..5
              max_mulligans: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/mana:
    post:
      operationId: askInlineMana
      summary: The chance that the lands can pay for each spell on curve
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineManaQuestion'
            example:
              deck:
                name: White and blue
                game: mtg
                cards:
                  Plains: 12
                  Island: 8
                  Tranquil Cove: 4
                  Wrath of God: 4
                facts:
                  Plains:
                    tags:
                    - land
                    produces: W
                  Island:
                    tags:
                    - land
                    produces: U
                  Tranquil Cove:
                    tags:
                    - land
                    produces: WU
                    tapped: true
                  Wrath of God:
                    tags:
                    - sorcery
                    mana_cost: '{2}{W}{W}'
              keep:
              - lands in 2..5
              max_mulligans: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManaAnswer'
              example:
                summary: The chance of paying for a spell on curve (going first, under a fixed mulligan plan, keeping lands
                  in 2..5, at most 2 mulligans) is 64.5%, over 1 spell.
                notes:
                - code: unnamed_cards
                  message: The deck has 32 cards beyond those in `cards`. Such a card has no tag, number or cost, and makes
                    no mana, even in a numbered group.
                kind: mana
                rows:
                - card: Wrath of God
                  mana_cost: '{2}{W}{W}'
                  cost: '{2}{W}{W}'
                  turn: 4
                  castable:
                    probability: 0.6448901750775763
                    fraction: 6423029823408939020899/9959881653703730355750
                  given_lands:
                    probability: 0.9168261933693297
                    fraction: 6423029823408939020899/7005722425757002064238
                on_curve:
                  probability: 0.6448901750775763
                  fraction: 6423029823408939020899/9959881653703730355750
                method: exact
                question:
                  going: first
                  max_mulligans: 2
                  mulligan: fixed
                  keep:
                  - lands in 2..5
                  prefer: []
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/mana.{format}:
    post:
      operationId: askInlineManaAsText
      summary: The chance that the lands can pay for each spell on curve
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineManaQuestion'
            example:
              deck:
                name: White and blue
                game: mtg
                cards:
                  Plains: 12
                  Island: 8
                  Tranquil Cove: 4
                  Wrath of God: 4
                facts:
                  Plains:
                    tags:
                    - land
                    produces: W
                  Island:
                    tags:
                    - land
                    produces: U
                  Tranquil Cove:
                    tags:
                    - land
                    produces: WU
                    tapped: true
                  Wrath of God:
                    tags:
                    - sorcery
                    mana_cost: '{2}{W}{W}'
              keep:
              - lands in 2..5
              max_mulligans: 2
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/report:
    get:
      operationId: getReport
      summary: The statistics that a player of the deck's game expects
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
        example: second
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportAnswer'
              example:
                summary: Battle Spirits Saga, 50 cards, going second.
                notes:
                - code: no_facts
                  message: 'With facts about the cards, the report says more. No card catalogue is loaded for this game: run
                    `deckodds cards update`, or give the deck `facts`.'
                kind: report
                sections:
                - summary: The chance of holding any one card by its copies in the deck.
                  title: Drawing a card
                  notes: []
                  kind: table
                  columns:
                  - turn: 0
                    going: second
                    zone: hand
                    mulligan: never
                    label: opening hand
                  - turn: 1
                    going: second
                    zone: hand
                    mulligan: never
                    label: turn 1
                  - turn: 3
                    going: second
                    zone: hand
                    mulligan: never
                    label: turn 3
                  - turn: 5
                    going: second
                    zone: hand
                    mulligan: never
                    label: turn 5
                  - turn: 1
                    going: second
                    zone: hand
                    max_mulligans: 1
                    mulligan: optimal
                    label: turn 1, with a mulligan for it
                  rows:
                  - copies: 1
                    cells:
                    - probability: 0.1
                      fraction: 1/10
                    - probability: 0.12
                      fraction: 3/25
                    - probability: 0.16
                      fraction: 4/25
                    - probability: 0.2
                      fraction: 1/5
                    - probability: 0.1782608695652174
                      fraction: 41/230
                  - copies: 2
                    cells:
                    - probability: 0.19183673469387755
                      fraction: 47/245
                    - probability: 0.22775510204081634
                      fraction: 279/1225
                    - probability: 0.29714285714285715
                      fraction: 52/175
                    - probability: 0.363265306122449
                      fraction: 89/245
                    - probability: 0.3277018633540373
                      fraction: 1319/4025
                  - copies: 3
                    cells:
                    - probability: 0.2760204081632653
                      fraction: 541/1960
                    - probability: 0.3242857142857143
                      fraction: 227/700
                    - probability: 0.4142857142857143
                      fraction: 29/70
                    - probability: 0.4959183673469388
                      fraction: 243/490
                    - probability: 0.45248447204968945
                      fraction: 1457/3220
                  - copies: 4
                    cells:
                    - probability: 0.35303951367781156
                      fraction: 2323/6580
                    - probability: 0.4105471124620061
                      fraction: 13507/32900
                    - probability: 0.5139817629179332
                      fraction: 1691/3290
                    - probability: 0.6031697785497178
                      fraction: 13891/23030
                    - probability: 0.5562442183163737
                      fraction: 6013/10810
                  method: exact
                  question:
                    title: Drawing a card
                    groups:
                      a given card: []
                    method: auto
                    when: '"a given card"'
                    vary:
                    - a given card
                    copies:
                    - 1
                    - 2
                    - 3
                    - 4
                    columns:
                    - turn: 0
                      going: second
                      zone: hand
                      mulligan: never
                      label: opening hand
                    - turn: 1
                      going: second
                      zone: hand
                      mulligan: never
                      label: turn 1
                    - turn: 3
                      going: second
                      zone: hand
                      mulligan: never
                      label: turn 3
                    - turn: 5
                      going: second
                      zone: hand
                      mulligan: never
                      label: turn 5
                    - turn: 1
                      going: second
                      zone: hand
                      max_mulligans: 1
                      mulligan: optimal
                      label: turn 1, with a mulligan for it
                - summary: The chance of at least one of each by turn 1, with no mulligan.
                  title: Groups
                  notes: []
                  kind: table
                  columns:
                  - turn: 1
                    going: second
                    zone: hand
                    mulligan: never
                    label: defence (7 in the deck)
                    when: defence
                  - turn: 1
                    going: second
                    zone: hand
                    mulligan: never
                    label: nexus (8 in the deck)
                    when: nexus
                  rows:
                  - copies: null
                    cells:
                    - probability: 0.6163508215497114
                      fraction: 699589/1135050
                    - probability: 0.6698832650544029
                      fraction: 760351/1135050
                  method: exact
                  question:
                    title: Groups
                    method: auto
                    columns:
                    - turn: 1
                      going: second
                      zone: hand
                      mulligan: never
                      label: defence (7 in the deck)
                      when: defence
                    - turn: 1
                      going: second
                      zone: hand
                      mulligan: never
                      label: nexus (8 in the deck)
                      when: nexus
                method: exact
                question:
                  going: second
                  method: auto
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askReport
      summary: The statistics that a player of the deck's game expects
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportQuestion'
            example:
              going: second
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportAnswer'
              example:
                summary: Battle Spirits Saga, 50 cards, going second.
                notes:
                - code: no_facts
                  message: 'With facts about the cards, the report says more. No card catalogue is loaded for this game: run
                    `deckodds cards update`, or give the deck `facts`.'
                kind: report
                sections:
                - summary: The chance of holding any one card by its copies in the deck.
                  title: Drawing a card
                  notes: []
                  kind: table
                  columns:
                  - turn: 0
                    going: second
                    zone: hand
                    mulligan: never
                    label: opening hand
                  - turn: 1
                    going: second
                    zone: hand
                    mulligan: never
                    label: turn 1
                  - turn: 3
                    going: second
                    zone: hand
                    mulligan: never
                    label: turn 3
                  - turn: 5
                    going: second
                    zone: hand
                    mulligan: never
                    label: turn 5
                  - turn: 1
                    going: second
                    zone: hand
                    max_mulligans: 1
                    mulligan: optimal
                    label: turn 1, with a mulligan for it
                  rows:
                  - copies: 1
                    cells:
                    - probability: 0.1
                      fraction: 1/10
                    - probability: 0.12
                      fraction: 3/25
                    - probability: 0.16
                      fraction: 4/25
                    - probability: 0.2
                      fraction: 1/5
                    - probability: 0.1782608695652174
                      fraction: 41/230
                  - copies: 2
                    cells:
                    - probability: 0.19183673469387755
                      fraction: 47/245
                    - probability: 0.22775510204081634
                      fraction: 279/1225
                    - probability: 0.29714285714285715
                      fraction: 52/175
                    - probability: 0.363265306122449
                      fraction: 89/245
                    - probability: 0.3277018633540373
                      fraction: 1319/4025
                  - copies: 3
                    cells:
                    - probability: 0.2760204081632653
                      fraction: 541/1960
                    - probability: 0.3242857142857143
                      fraction: 227/700
                    - probability: 0.4142857142857143
                      fraction: 29/70
                    - probability: 0.4959183673469388
                      fraction: 243/490
                    - probability: 0.45248447204968945
                      fraction: 1457/3220
                  - copies: 4
                    cells:
                    - probability: 0.35303951367781156
                      fraction: 2323/6580
                    - probability: 0.4105471124620061
                      fraction: 13507/32900
                    - probability: 0.5139817629179332
                      fraction: 1691/3290
                    - probability: 0.6031697785497178
                      fraction: 13891/23030
                    - probability: 0.5562442183163737
                      fraction: 6013/10810
                  method: exact
                  question:
                    title: Drawing a card
                    groups:
                      a given card: []
                    method: auto
                    when: '"a given card"'
                    vary:
                    - a given card
                    copies:
                    - 1
                    - 2
                    - 3
                    - 4
                    columns:
                    - turn: 0
                      going: second
                      zone: hand
                      mulligan: never
                      label: opening hand
                    - turn: 1
                      going: second
                      zone: hand
                      mulligan: never
                      label: turn 1
                    - turn: 3
                      going: second
                      zone: hand
                      mulligan: never
                      label: turn 3
                    - turn: 5
                      going: second
                      zone: hand
                      mulligan: never
                      label: turn 5
                    - turn: 1
                      going: second
                      zone: hand
                      max_mulligans: 1
                      mulligan: optimal
                      label: turn 1, with a mulligan for it
                - summary: The chance of at least one of each by turn 1, with no mulligan.
                  title: Groups
                  notes: []
                  kind: table
                  columns:
                  - turn: 1
                    going: second
                    zone: hand
                    mulligan: never
                    label: defence (7 in the deck)
                    when: defence
                  - turn: 1
                    going: second
                    zone: hand
                    mulligan: never
                    label: nexus (8 in the deck)
                    when: nexus
                  rows:
                  - copies: null
                    cells:
                    - probability: 0.6163508215497114
                      fraction: 699589/1135050
                    - probability: 0.6698832650544029
                      fraction: 760351/1135050
                  method: exact
                  question:
                    title: Groups
                    method: auto
                    columns:
                    - turn: 1
                      going: second
                      zone: hand
                      mulligan: never
                      label: defence (7 in the deck)
                      when: defence
                    - turn: 1
                      going: second
                      zone: hand
                      mulligan: never
                      label: nexus (8 in the deck)
                      when: nexus
                method: exact
                question:
                  going: second
                  method: auto
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/report.{format}:
    get:
      operationId: getReportAsText
      summary: The statistics that a player of the deck's game expects
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
        example: second
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askReportAsText
      summary: The statistics that a player of the deck's game expects
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportQuestion'
            example:
              going: second
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/report:
    get:
      operationId: getReportByExternalId
      summary: The statistics that a player of the deck's game expects
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
        example: second
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askReportByExternalId
      summary: The statistics that a player of the deck's game expects
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportQuestion'
            example:
              going: second
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/report.{format}:
    get:
      operationId: getReportByExternalIdAsText
      summary: The statistics that a player of the deck's game expects
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: going
        in: query
        required: false
        description: 'Default: `first`.'
        schema:
          type: string
          enum:
          - first
          - second
        example: second
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: method
        in: query
        required: false
        description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        schema:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
      - name: seed
        in: query
        required: false
        description: 'For simulated games. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - name: ramp
        in: query
        required: false
        description: 'False leaves ramp unplayed in `castable`. Default: true.'
        schema:
          type: boolean
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askReportByExternalIdAsText
      summary: The statistics that a player of the deck's game expects
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportQuestion'
            example:
              going: second
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/report:
    post:
      operationId: askInlineReport
      summary: The statistics that a player of the deck's game expects
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineReportQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              going: second
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportAnswer'
              example:
                summary: Battle Spirits Saga, 50 cards, going second.
                notes:
                - code: no_facts
                  message: 'With facts about the cards, the report says more. No card catalogue is loaded for this game: run
                    `deckodds cards update`, or give the deck `facts`.'
                kind: report
                sections:
                - summary: The chance of holding any one card by its copies in the deck.
                  title: Drawing a card
                  notes: []
                  kind: table
                  columns:
                  - turn: 0
                    going: second
                    zone: hand
                    mulligan: never
                    label: opening hand
                  - turn: 1
                    going: second
                    zone: hand
                    mulligan: never
                    label: turn 1
                  - turn: 3
                    going: second
                    zone: hand
                    mulligan: never
                    label: turn 3
                  - turn: 5
                    going: second
                    zone: hand
                    mulligan: never
                    label: turn 5
                  - turn: 1
                    going: second
                    zone: hand
                    max_mulligans: 1
                    mulligan: optimal
                    label: turn 1, with a mulligan for it
                  rows:
                  - copies: 1
                    cells:
                    - probability: 0.1
                      fraction: 1/10
                    - probability: 0.12
                      fraction: 3/25
                    - probability: 0.16
                      fraction: 4/25
                    - probability: 0.2
                      fraction: 1/5
                    - probability: 0.1782608695652174
                      fraction: 41/230
                  - copies: 2
                    cells:
                    - probability: 0.19183673469387755
                      fraction: 47/245
                    - probability: 0.22775510204081634
                      fraction: 279/1225
                    - probability: 0.29714285714285715
                      fraction: 52/175
                    - probability: 0.363265306122449
                      fraction: 89/245
                    - probability: 0.3277018633540373
                      fraction: 1319/4025
                  - copies: 3
                    cells:
                    - probability: 0.2760204081632653
                      fraction: 541/1960
                    - probability: 0.3242857142857143
                      fraction: 227/700
                    - probability: 0.4142857142857143
                      fraction: 29/70
                    - probability: 0.4959183673469388
                      fraction: 243/490
                    - probability: 0.45248447204968945
                      fraction: 1457/3220
                  - copies: 4
                    cells:
                    - probability: 0.35303951367781156
                      fraction: 2323/6580
                    - probability: 0.4105471124620061
                      fraction: 13507/32900
                    - probability: 0.5139817629179332
                      fraction: 1691/3290
                    - probability: 0.6031697785497178
                      fraction: 13891/23030
                    - probability: 0.5562442183163737
                      fraction: 6013/10810
                  method: exact
                  question:
                    title: Drawing a card
                    groups:
                      a given card: []
                    method: auto
                    when: '"a given card"'
                    vary:
                    - a given card
                    copies:
                    - 1
                    - 2
                    - 3
                    - 4
                    columns:
                    - turn: 0
                      going: second
                      zone: hand
                      mulligan: never
                      label: opening hand
                    - turn: 1
                      going: second
                      zone: hand
                      mulligan: never
                      label: turn 1
                    - turn: 3
                      going: second
                      zone: hand
                      mulligan: never
                      label: turn 3
                    - turn: 5
                      going: second
                      zone: hand
                      mulligan: never
                      label: turn 5
                    - turn: 1
                      going: second
                      zone: hand
                      max_mulligans: 1
                      mulligan: optimal
                      label: turn 1, with a mulligan for it
                - summary: The chance of at least one of each by turn 1, with no mulligan.
                  title: Groups
                  notes: []
                  kind: table
                  columns:
                  - turn: 1
                    going: second
                    zone: hand
                    mulligan: never
                    label: defence (7 in the deck)
                    when: defence
                  - turn: 1
                    going: second
                    zone: hand
                    mulligan: never
                    label: nexus (8 in the deck)
                    when: nexus
                  rows:
                  - copies: null
                    cells:
                    - probability: 0.6163508215497114
                      fraction: 699589/1135050
                    - probability: 0.6698832650544029
                      fraction: 760351/1135050
                  method: exact
                  question:
                    title: Groups
                    method: auto
                    columns:
                    - turn: 1
                      going: second
                      zone: hand
                      mulligan: never
                      label: defence (7 in the deck)
                      when: defence
                    - turn: 1
                      going: second
                      zone: hand
                      mulligan: never
                      label: nexus (8 in the deck)
                      when: nexus
                method: exact
                question:
                  going: second
                  method: auto
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/report.{format}:
    post:
      operationId: askInlineReportAsText
      summary: The statistics that a player of the deck's game expects
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineReportQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              going: second
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/known-effects:
    get:
      operationId: getKnownEffects
      summary: The effects that the service knows for the deck's cards
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KnownEffectsAnswer'
              example:
                summary: Effects are known for 2 cards; 2 listed cards (4 copies) are unknown.
                notes:
                - code: unknown_cards
                  message: No facts are known for "Pot of Prosperity" and "Upstart Goblin". Such a card has no tag, number
                    or cost, so the chances may be wrong. Check the spelling, or give the deck its `facts`.
                kind: known-effects
                effects:
                  Pot of Prosperity:
                    steps:
                    - look: 6
                      take: 1
                    once: true
                    not_with:
                    - draw effects
                  Upstart Goblin:
                    steps:
                    - draw: 1
                groups:
                  draw effects:
                  - Upstart Goblin
                not_modelled:
                  Pot of Prosperity:
                  - The Extra Deck is taken to have six cards to spare, each time.
                better_than_printed: []
                question: {}
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askKnownEffects
      summary: The effects that the service knows for the deck's cards
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnownEffectsQuestion'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KnownEffectsAnswer'
              example:
                summary: Effects are known for 2 cards; 2 listed cards (4 copies) are unknown.
                notes:
                - code: unknown_cards
                  message: No facts are known for "Pot of Prosperity" and "Upstart Goblin". Such a card has no tag, number
                    or cost, so the chances may be wrong. Check the spelling, or give the deck its `facts`.
                kind: known-effects
                effects:
                  Pot of Prosperity:
                    steps:
                    - look: 6
                      take: 1
                    once: true
                    not_with:
                    - draw effects
                  Upstart Goblin:
                    steps:
                    - draw: 1
                groups:
                  draw effects:
                  - Upstart Goblin
                not_modelled:
                  Pot of Prosperity:
                  - The Extra Deck is taken to have six cards to spare, each time.
                better_than_printed: []
                question: {}
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/known-effects.{format}:
    get:
      operationId: getKnownEffectsAsText
      summary: The effects that the service knows for the deck's cards
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askKnownEffectsAsText
      summary: The effects that the service knows for the deck's cards
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnownEffectsQuestion'
            example: {}
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/known-effects:
    get:
      operationId: getKnownEffectsByExternalId
      summary: The effects that the service knows for the deck's cards
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KnownEffectsAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askKnownEffectsByExternalId
      summary: The effects that the service knows for the deck's cards
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnownEffectsQuestion'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KnownEffectsAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/known-effects.{format}:
    get:
      operationId: getKnownEffectsByExternalIdAsText
      summary: The effects that the service knows for the deck's cards
      description: About a saved deck. A list repeats its field.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - name: title
        in: query
        required: false
        description: A heading for the answer's chart or table.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Unchanged
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: askKnownEffectsByExternalIdAsText
      summary: The effects that the service knows for the deck's cards
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnownEffectsQuestion'
            example: {}
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/known-effects:
    post:
      operationId: askInlineKnownEffects
      summary: The effects that the service knows for the deck's cards
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineKnownEffectsQuestion'
            example:
              deck:
                game: yugioh
                size: 40
                cards:
                  Pot of Prosperity: 3
                  Upstart Goblin: 1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KnownEffectsAnswer'
              example:
                summary: Effects are known for 2 cards; 2 listed cards (4 copies) are unknown.
                notes:
                - code: unknown_cards
                  message: No facts are known for "Pot of Prosperity" and "Upstart Goblin". Such a card has no tag, number
                    or cost, so the chances may be wrong. Check the spelling, or give the deck its `facts`.
                kind: known-effects
                effects:
                  Pot of Prosperity:
                    steps:
                    - look: 6
                      take: 1
                    once: true
                    not_with:
                    - draw effects
                  Upstart Goblin:
                    steps:
                    - draw: 1
                groups:
                  draw effects:
                  - Upstart Goblin
                not_modelled:
                  Pot of Prosperity:
                  - The Extra Deck is taken to have six cards to spare, each time.
                better_than_printed: []
                question: {}
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/known-effects.{format}:
    post:
      operationId: askInlineKnownEffectsAsText
      summary: The effects that the service knows for the deck's cards
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineKnownEffectsQuestion'
            example:
              deck:
                game: yugioh
                size: 40
                cards:
                  Pot of Prosperity: 3
                  Upstart Goblin: 1
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/decks/{deck_id}/odds/batch:
    post:
      operationId: askBatch
      summary: Up to 100 questions at once; a bad one does not spoil the others
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchQuestion'
            example:
              questions:
              - kind: at-least
                group: defence
              - kind: combo
                when: defense and nexus
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswer'
              example:
                summary: Answered 1 of 2 questions.
                notes: []
                kind: batch
                answers:
                - probability: 0.6163508215497114
                  fraction: 699589/1135050
                  mulligan_rate: 0.0
                  mean_hand_size: 5.0
                  summary: The chance of at least 1 of defence by turn 1 (going first, with no mulligan) is 61.6%.
                  notes: []
                  complement:
                    probability: 0.3836491784502885
                    fraction: 435461/1135050
                  method: exact
                  kind: at-least
                  question:
                    turn: 1
                    going: first
                    zone: hand
                    mulligan: never
                    group: defence
                    count: 1
                - type: urn:deckodds:problem:invalid
                  title: The request is readable but wrong
                  status: 422
                  detail: The deck has no card or group "defense". Did you mean "defence"? Add it to `cards` or `groups`;
                    or, for tags such as `land`, load the game's card catalogue with `deckodds cards update`.
                  errors:
                  - field: when
                    message: The deck has no card or group "defense". Did you mean "defence"? Add it to `cards` or `groups`;
                      or, for tags such as `land`, load the game's card catalogue with `deckodds cards update`.
                  kind: problem
                question: {}
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/odds/batch.{format}:
    post:
      operationId: askBatchAsText
      summary: Up to 100 questions at once; a bad one does not spoil the others
      description: About a saved deck.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchQuestion'
            example:
              questions:
              - kind: at-least
                group: defence
              - kind: combo
                when: defense and nexus
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/batch:
    post:
      operationId: askBatchByExternalId
      summary: Up to 100 questions at once; a bad one does not spoil the others
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchQuestion'
            example:
              questions:
              - kind: at-least
                group: defence
              - kind: combo
                when: defense and nexus
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/odds/batch.{format}:
    post:
      operationId: askBatchByExternalIdAsText
      summary: Up to 100 questions at once; a bad one does not spoil the others
      description: About a saved deck.
      tags:
      - odds
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      - $ref: '#/components/parameters/X-End-User'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchQuestion'
            example:
              questions:
              - kind: at-least
                group: defence
              - kind: combo
                when: defense and nexus
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/odds/batch:
    post:
      operationId: askInlineBatch
      summary: Up to 100 questions at once; a bad one does not spoil the others
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: query
        required: false
        description: 'Default: by the `Accept` header, else `json`. A client that expects JSON here should use the `AsText`
          operation instead.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineBatchQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              questions:
              - kind: at-least
                group: defence
              - kind: combo
                when: defense and nexus
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswer'
              example:
                summary: Answered 1 of 2 questions.
                notes: []
                kind: batch
                answers:
                - probability: 0.6163508215497114
                  fraction: 699589/1135050
                  mulligan_rate: 0.0
                  mean_hand_size: 5.0
                  summary: The chance of at least 1 of defence by turn 1 (going first, with no mulligan) is 61.6%.
                  notes: []
                  complement:
                    probability: 0.3836491784502885
                    fraction: 435461/1135050
                  method: exact
                  kind: at-least
                  question:
                    turn: 1
                    going: first
                    zone: hand
                    mulligan: never
                    group: defence
                    count: 1
                - type: urn:deckodds:problem:invalid
                  title: The request is readable but wrong
                  status: 422
                  detail: The deck has no card or group "defense". Did you mean "defence"? Add it to `cards` or `groups`;
                    or, for tags such as `land`, load the game's card catalogue with `deckodds cards update`.
                  errors:
                  - field: when
                    message: The deck has no card or group "defense". Did you mean "defence"? Add it to `cards` or `groups`;
                      or, for tags such as `land`, load the game's card catalogue with `deckodds cards update`.
                  kind: problem
                question: {}
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/odds/batch.{format}:
    post:
      operationId: askInlineBatchAsText
      summary: Up to 100 questions at once; a bad one does not spoil the others
      description: About a deck sent with the question. Saves nothing.
      tags:
      - odds
      security:
      - {}
      - key: []
      parameters:
      - name: format
        in: path
        required: true
        description: What comes back.
        schema:
          type: string
          enum:
          - text
          - markdown
          - csv
          - svg
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InlineBatchQuestion'
            example:
              deck:
                name: White control
                game: bss
                cards:
                  Suppression: 4
                  Infinity Shield: 3
                  Ember Drake: 4
                groups:
                  defence:
                  - Suppression
                  - Infinity Shield
                  nexus: 8
              questions:
              - kind: at-least
                group: defence
              - kind: combo
                when: defense and nexus
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/users:
    post:
      operationId: signUp
      summary: Sign up
      description: The key is shown once and stored hashed, so keep it.
      tags:
      - users
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUp'
            example:
              name: My deck site
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewUser'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/me:
    get:
      operationId: getMe
      summary: Read your account
      tags:
      - users
      security:
      - key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    delete:
      operationId: deleteMe
      summary: Delete your account
      description: Your keys and all your decks go with it, those of your end users too.
      tags:
      - users
      security:
      - key: []
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/me/keys:
    get:
      operationId: listKeys
      summary: List your keys
      tags:
      - users
      security:
      - key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyList'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: createKey
      summary: Make another key
      description: To rotate a key, make a new one, switch to it, then revoke the old one.
      tags:
      - users
      security:
      - key: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeyRequest'
            example:
              name: staging
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewKey'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/me/keys/{key_id}:
    delete:
      operationId: revokeKey
      summary: Revoke a key
      description: It stops working at once. Your last key cannot be revoked.
      tags:
      - users
      security:
      - key: []
      parameters:
      - name: key_id
        in: path
        required: true
        description: An `id` from `/v1/me/keys`, not the key itself.
        schema:
          type: string
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/end-users/{end_user_id}:
    delete:
      operationId: eraseEndUser
      summary: Erase one end user's decks
      description: Their history and links, and the replies kept for an Idempotency-Key, go too. Succeeds even if there are
        none.
      tags:
      - users
      security:
      - key: []
      parameters:
      - name: end_user_id
        in: path
        required: true
        description: The value that you send as `X-End-User`, percent-encoded.
        schema:
          type: string
      - $ref: '#/components/parameters/X-End-User'
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/versions:
    get:
      operationId: listVersions
      summary: List a deck's versions
      description: Newest first, each with what it changed. Follow `next_cursor` until it is null.
      tags:
      - versions
      security:
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'Versions on a page. Default: 50.'
        schema:
          type: integer
          minimum: 1
          maximum: 100
      - name: cursor
        in: query
        required: false
        description: '`next_cursor` of the page before.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - $ref: '#/components/parameters/X-End-User'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VersionPage'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/versions:
    get:
      operationId: listVersionsByExternalId
      summary: List a deck's versions
      description: Newest first, each with what it changed. Follow `next_cursor` until it is null.
      tags:
      - versions
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'Versions on a page. Default: 50.'
        schema:
          type: integer
          minimum: 1
          maximum: 100
      - name: cursor
        in: query
        required: false
        description: '`next_cursor` of the page before.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - $ref: '#/components/parameters/X-End-User'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VersionPage'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/versions/{version}:
    get:
      operationId: getVersion
      summary: Read a deck as it was
      tags:
      - versions
      security:
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: version
        in: path
        required: true
        description: A `version` of the deck.
        schema:
          type: integer
          minimum: 1
      - $ref: '#/components/parameters/X-End-User'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/versions/{version}:
    get:
      operationId: getVersionByExternalId
      summary: Read a deck as it was
      tags:
      - versions
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: version
        in: path
        required: true
        description: A `version` of the deck.
        schema:
          type: integer
          minimum: 1
      - $ref: '#/components/parameters/X-End-User'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/{deck_id}/versions/{version}/restore:
    post:
      operationId: restoreVersion
      summary: Save an earlier version as the newest
      description: '`visibility` and `external_id` stay as they are now.'
      tags:
      - versions
      security:
      - key: []
      parameters:
      - name: deck_id
        in: path
        required: true
        description: The `id` of a saved deck.
        schema:
          type: string
      - name: version
        in: path
        required: true
        description: A `version` of the deck.
        schema:
          type: integer
          minimum: 1
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-Match'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          headers:
            ETag:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/decks/external/{external_id}/versions/{version}/restore:
    post:
      operationId: restoreVersionByExternalId
      summary: Save an earlier version as the newest
      description: '`visibility` and `external_id` stay as they are now.'
      tags:
      - versions
      security:
      - key: []
      parameters:
      - name: external_id
        in: path
        required: true
        description: Your own id for the deck, percent-encoded.
        schema:
          type: string
      - name: version
        in: path
        required: true
        description: A `version` of the deck.
        schema:
          type: integer
          minimum: 1
      - $ref: '#/components/parameters/X-End-User'
      - $ref: '#/components/parameters/If-Match'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          headers:
            ETag:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
  /healthz:
    get:
      operationId: checkHealth
      summary: The process is up
      tags:
      - health
      responses:
        '200':
          description: The process is up
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /readyz:
    get:
      operationId: checkReady
      summary: The database answers
      tags:
      - health
      responses:
        '200':
          description: The database answers
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          $ref: '#/components/responses/Problem503'
openapi: 3.1.0
components:
  schemas:
    FieldError:
      type: object
      properties:
        field:
          type: string
          description: A dotted path into the request.
        message:
          type: string
      required:
      - field
      - message
    Problem:
      type: object
      properties:
        type:
          type: string
          description: 'Stable: `urn:deckodds:problem:` and a name.'
          examples:
          - urn:deckodds:problem:unreadable
          - urn:deckodds:problem:unauthorized
          - urn:deckodds:problem:forbidden
          - urn:deckodds:problem:not-found
          - urn:deckodds:problem:method-not-allowed
          - urn:deckodds:problem:conflict
          - urn:deckodds:problem:stale
          - urn:deckodds:problem:too-large
          - urn:deckodds:problem:url-too-long
          - urn:deckodds:problem:invalid
          - urn:deckodds:problem:too-complex
          - urn:deckodds:problem:rate-limited
          - urn:deckodds:problem:busy
          - urn:deckodds:problem:headers-too-large
          - urn:deckodds:problem:internal
          - urn:deckodds:problem:unavailable
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: The cause and the fix.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
      required:
      - detail
      - errors
      - status
      - title
      - type
    Conflict:
      type: object
      properties:
        type:
          type: string
          description: 'Stable: `urn:deckodds:problem:` and a name.'
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: The cause and the fix.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
        deck_id:
          type: string
          description: The deck that has the `external_id`.
      required:
      - deck_id
      - detail
      - errors
      - status
      - title
      - type
    ByGoingOverrides:
      type: object
      properties:
        first:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
        second:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
      additionalProperties: false
    EffectStep:
      type: object
      properties:
        draw:
          type: integer
          minimum: 0
          maximum: 100
          description: Draw this many.
        mill:
          type: integer
          minimum: 0
          maximum: 100
          description: Put this many from the top, seen, in the discard pile.
        look:
          type: integer
          minimum: 0
          maximum: 100
          description: See this many from the top. Goes with `take`, `only`, `to`, `rest` and `tapped`.
        search:
          type: integer
          minimum: 0
          maximum: 100
          description: Take up to this many from the deck, and shuffle. Goes with `only`, `to` and `tapped`.
        discard:
          description: Discard this many from the hand. Goes with `only` and `else`.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 100
          - type: string
            enum:
            - all
        put_back:
          description: Put this many from the hand into the deck. Needs `to`; goes with `only` and `else`.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 100
          - type: string
            enum:
            - all
        shuffle:
          type: string
          enum:
          - must
          - may
          description: Shuffle, or choose whether to.
        take:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most cards that a `look` takes. Default: 0.'
        to:
          type: string
          enum:
          - hand
          - table
          - top
          - bottom
          - discard
          description: '`look`: hand (default) or table. `search`: those, top or discard. `put_back`: top or bottom.'
        rest:
          type: array
          minItems: 1
          maxItems: 3
          description: 'Where each card that a `look` leaves may go. Default: bottom.'
          items:
            type: string
            enum:
            - top
            - bottom
            - discard
        tapped:
          type: boolean
          description: A card put on the table gives no mana this turn.
        only:
          type: array
          minItems: 0
          maxItems: 100
          description: 'The cards or groups that may be taken or given up. Default: any card.'
          items:
            type: string
            minLength: 1
            maxLength: 200
        else:
          type: array
          minItems: 0
          maxItems: 12
          description: Done instead, when the hand has too few fitting cards.
          items:
            $ref: '#/components/schemas/EffectStep'
      additionalProperties: false
    WayToPlay:
      type: object
      properties:
        steps:
          type: array
          minItems: 0
          maxItems: 12
          description: Done in order, once the card has left the hand.
          items:
            $ref: '#/components/schemas/EffectStep'
        stays:
          type: boolean
          description: The card goes to the table, not the discard pile.
        cost:
          type: integer
          minimum: 0
          maximum: 100
          description: Mana to pay.
        gives:
          type: integer
          minimum: 0
          maximum: 100
          description: Mana that it adds at once and, if it `stays`, at the start of each later turn.
        tapped:
          description: 'A card that `stays` gives nothing in the turn when it arrives: always, or if this condition holds
            just then.'
          oneOf:
          - type: boolean
          - type: string
            minLength: 1
            maxLength: 4000
        spent:
          type: boolean
          description: A card that `stays` no longer counts as held, like ink. `table()` still counts it.
        once:
          type: boolean
          description: Not in a turn in which a card of the same name was played.
        not_with:
          type: array
          minItems: 0
          maxItems: 100
          description: Never in the same turn as any of these. A group that names itself is one of these a turn.
          items:
            type: string
            minLength: 1
            maxLength: 200
        first:
          type: boolean
          description: Only as the first card played in a turn.
        from_turn:
          description: 'Not before this turn: one number, or one for going first and one for going second.'
          oneOf:
          - type: integer
            minimum: 1
            maximum: 100
          - type: object
            properties:
              first:
                type: integer
                minimum: 1
                maximum: 100
              second:
                type: integer
                minimum: 1
                maximum: 100
            additionalProperties: false
        needs:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition that must hold just before it is played. No `by`, no `left()`.
      additionalProperties: false
    CardEffect:
      type: object
      properties:
        steps:
          type: array
          minItems: 0
          maxItems: 12
          description: Done in order, once the card has left the hand.
          items:
            $ref: '#/components/schemas/EffectStep'
        stays:
          type: boolean
          description: The card goes to the table, not the discard pile.
        cost:
          type: integer
          minimum: 0
          maximum: 100
          description: Mana to pay.
        gives:
          type: integer
          minimum: 0
          maximum: 100
          description: Mana that it adds at once and, if it `stays`, at the start of each later turn.
        tapped:
          description: 'A card that `stays` gives nothing in the turn when it arrives: always, or if this condition holds
            just then.'
          oneOf:
          - type: boolean
          - type: string
            minLength: 1
            maxLength: 4000
        spent:
          type: boolean
          description: A card that `stays` no longer counts as held, like ink. `table()` still counts it.
        once:
          type: boolean
          description: Not in a turn in which a card of the same name was played.
        not_with:
          type: array
          minItems: 0
          maxItems: 100
          description: Never in the same turn as any of these. A group that names itself is one of these a turn.
          items:
            type: string
            minLength: 1
            maxLength: 200
        first:
          type: boolean
          description: Only as the first card played in a turn.
        from_turn:
          description: 'Not before this turn: one number, or one for going first and one for going second.'
          oneOf:
          - type: integer
            minimum: 1
            maximum: 100
          - type: object
            properties:
              first:
                type: integer
                minimum: 1
                maximum: 100
              second:
                type: integer
                minimum: 1
                maximum: 100
            additionalProperties: false
        needs:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition that must hold just before it is played. No `by`, no `left()`.
        'off':
          type: boolean
          description: The entry is kept, but its card is not played, by it or by a known effect.
        or:
          type: array
          minItems: 0
          maxItems: 5
          description: Other ways to play the card, each a whole effect. The player picks one each time.
          items:
            $ref: '#/components/schemas/WayToPlay'
      additionalProperties: false
    ExactBatchItem:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
        count:
          type: integer
          minimum: 0
          maximum: 10000
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: exact
      required:
      - count
      - group
      - kind
      additionalProperties: false
    AtLeastBatchItem:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
        count:
          type: integer
          minimum: 0
          maximum: 10000
          description: 'Default: 1.'
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: at-least
      required:
      - group
      - kind
      additionalProperties: false
    AtMostBatchItem:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
        count:
          type: integer
          minimum: 0
          maximum: 10000
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: at-most
      required:
      - count
      - group
      - kind
      additionalProperties: false
    ComboBatchItem:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: combo
      required:
      - kind
      - when
      additionalProperties: false
    TurnsBatchItem:
      type: object
      properties:
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        through:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The last turn. Default: 10, or as far as the deck lasts.'
        target:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: A chance, for `turn_needed`.
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: turns
      required:
      - kind
      - when
      additionalProperties: false
    DistributionBatchItem:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - fixed
          description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
          description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: distribution
      required:
      - group
      - kind
      additionalProperties: false
    AdviceBatchItem:
      type: object
      properties:
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: The hand as just dealt. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        mulligans_taken:
          type: integer
          minimum: 0
          maximum: 100
          description: 'Default: 0.'
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: advice
      required:
      - hand
      - kind
      - when
      additionalProperties: false
    Column:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: 'Default: the timing in words.'
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
      additionalProperties: false
    TableBatchItem:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: Required, unless every column has its own.
        trade:
          type: string
          minLength: 1
          maxLength: 200
          description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        vary:
          type: array
          minItems: 1
          maxItems: 20
          description: Names that each get the row's copies. Without it, one row shows the deck as it is.
          items:
            type: string
            minLength: 1
            maxLength: 200
        copies:
          type: array
          minItems: 1
          maxItems: 200
          description: A row for each. Required with `vary`.
          items:
            type: integer
            minimum: 0
            maximum: 10000
        columns:
          type: array
          minItems: 1
          maxItems: 30
          description: 'Each inherits the question''s own fields. Default: one such.'
          items:
            $ref: '#/components/schemas/Column'
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: table
      required:
      - kind
      additionalProperties: false
    CopiesBatchItem:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        trade:
          type: string
          minLength: 1
          maxLength: 200
          description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        vary:
          type: array
          minItems: 1
          maxItems: 20
          description: Names that each get the same number of copies.
          items:
            type: string
            minLength: 1
            maxLength: 200
        target:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The chance to reach.
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: copies
      required:
      - kind
      - target
      - vary
      - when
      additionalProperties: false
    BestSplitBatchItem:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        vary:
          type: array
          minItems: 1
          maxItems: 20
          description: The names that share the slots.
          items:
            type: string
            minLength: 1
            maxLength: 200
        slots:
          type: integer
          minimum: 0
          maximum: 10000
          description: Their total.
        min:
          type: object
          description: 'The fewest copies of a name. Default: 0.'
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        max:
          type: object
          description: 'The most copies of a name. Default: `slots`.'
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        top:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many of the best splits to give. Default: 10.'
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: best-split
      required:
      - kind
      - slots
      - vary
      - when
      additionalProperties: false
    Variant:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: 'Default: its number.'
        deck:
          $ref: '#/components/schemas/DeckPatch'
      required:
      - deck
      additionalProperties: false
    CompareBatchItem:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        variants:
          type: array
          minItems: 1
          maxItems: 20
          description: Changed builds of the deck.
          items:
            $ref: '#/components/schemas/Variant'
        through:
          type: integer
          minimum: 0
          maximum: 100
          description: Compare on every turn up to this one.
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: compare
      required:
      - kind
      - variants
      - when
      additionalProperties: false
    LineBatchItem:
      type: object
      properties:
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: The whole hand at turn 0. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        drawn:
          type: object
          description: What turn 1 drew, if it draws.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        play:
          type: string
          enum:
          - optimal
          description: Always so.
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: line
      required:
      - hand
      - kind
      - when
      additionalProperties: false
    ManaBatchItem:
      type: object
      properties:
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - fixed
          description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
          description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: mana
      required:
      - kind
      additionalProperties: false
    ReportBatchItem:
      type: object
      properties:
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
          description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: report
      required:
      - kind
      additionalProperties: false
    KnownEffectsBatchItem:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: Repeated in this question's answer.
        kind:
          type: string
          const: known-effects
      required:
      - kind
      additionalProperties: false
    Note:
      type: object
      properties:
        code:
          type: string
          description: Stable, for programs. More codes may come.
        message:
          type: string
      required:
      - code
      - message
    Chance:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
      required:
      - fraction
      - probability
    CountQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
        count:
          type: integer
          minimum: 0
          maximum: 10000
      required:
      - count
      - group
      additionalProperties: false
    ExactAnswer:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
        mulligan_rate:
          type: number
          description: 'For a turn: the chance of at least one mulligan or forced redraw.'
        mean_hand_size:
          type: number
          description: 'For a turn: cards held at turn 0, on average.'
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        complement:
          $ref: '#/components/schemas/Chance'
        without_play:
          description: 'With `play`: the chance with none. Null if the condition needs play, or is too much to count.'
          anyOf:
          - $ref: '#/components/schemas/Chance'
          - type: 'null'
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        given:
          description: The chance of the question's `given`.
          $ref: '#/components/schemas/Chance'
        kind:
          type: string
          const: exact
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/CountQuestion'
      required:
      - complement
      - fraction
      - kind
      - method
      - notes
      - probability
      - question
      - summary
    AtLeastAnswer:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
        mulligan_rate:
          type: number
          description: 'For a turn: the chance of at least one mulligan or forced redraw.'
        mean_hand_size:
          type: number
          description: 'For a turn: cards held at turn 0, on average.'
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        complement:
          $ref: '#/components/schemas/Chance'
        without_play:
          description: 'With `play`: the chance with none. Null if the condition needs play, or is too much to count.'
          anyOf:
          - $ref: '#/components/schemas/Chance'
          - type: 'null'
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        given:
          description: The chance of the question's `given`.
          $ref: '#/components/schemas/Chance'
        kind:
          type: string
          const: at-least
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/CountQuestion'
      required:
      - complement
      - fraction
      - kind
      - method
      - notes
      - probability
      - question
      - summary
    AtMostAnswer:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
        mulligan_rate:
          type: number
          description: 'For a turn: the chance of at least one mulligan or forced redraw.'
        mean_hand_size:
          type: number
          description: 'For a turn: cards held at turn 0, on average.'
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        complement:
          $ref: '#/components/schemas/Chance'
        without_play:
          description: 'With `play`: the chance with none. Null if the condition needs play, or is too much to count.'
          anyOf:
          - $ref: '#/components/schemas/Chance'
          - type: 'null'
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        given:
          description: The chance of the question's `given`.
          $ref: '#/components/schemas/Chance'
        kind:
          type: string
          const: at-most
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/CountQuestion'
      required:
      - complement
      - fraction
      - kind
      - method
      - notes
      - probability
      - question
      - summary
    ComboQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
      required:
      - when
      additionalProperties: false
    ComboAnswer:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
        mulligan_rate:
          type: number
          description: 'For a turn: the chance of at least one mulligan or forced redraw.'
        mean_hand_size:
          type: number
          description: 'For a turn: cards held at turn 0, on average.'
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        complement:
          $ref: '#/components/schemas/Chance'
        without_play:
          description: 'With `play`: the chance with none. Null if the condition needs play, or is too much to count.'
          anyOf:
          - $ref: '#/components/schemas/Chance'
          - type: 'null'
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        given:
          description: The chance of the question's `given`.
          $ref: '#/components/schemas/Chance'
        kind:
          type: string
          const: combo
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/ComboQuestion'
      required:
      - complement
      - fraction
      - kind
      - method
      - notes
      - probability
      - question
      - summary
    TurnChance:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
        turn:
          type: integer
      required:
      - fraction
      - probability
      - turn
    TurnsQuestion:
      type: object
      properties:
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        through:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The last turn. Default: 10, or as far as the deck lasts.'
        target:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: A chance, for `turn_needed`.
      required:
      - when
      additionalProperties: false
    TurnsAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        kind:
          type: string
          const: turns
        turns:
          type: array
          description: Null where `given` cannot hold.
          items:
            anyOf:
            - $ref: '#/components/schemas/TurnChance'
            - type: 'null'
        turn_needed:
          type:
          - integer
          - 'null'
          description: The first turn that reaches `target`. Null if none does, or without one.
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/TurnsQuestion'
      required:
      - kind
      - method
      - notes
      - question
      - summary
      - turn_needed
      - turns
    DistributionRow:
      type: object
      properties:
        count:
          type: integer
        exactly:
          $ref: '#/components/schemas/Chance'
        at_least:
          $ref: '#/components/schemas/Chance'
        at_most:
          $ref: '#/components/schemas/Chance'
      required:
      - at_least
      - at_most
      - count
      - exactly
    DistributionQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - fixed
          description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
          description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
      required:
      - group
      additionalProperties: false
    DistributionAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        rows:
          type: array
          description: From 0 to the most that can be held.
          items:
            $ref: '#/components/schemas/DistributionRow'
        mean:
          type: number
        standard_deviation:
          type: number
        mulligan_rate:
          type: number
          description: 'For a turn: the chance of at least one mulligan or forced redraw.'
        mean_hand_size:
          type: number
          description: 'For a turn: cards held at turn 0, on average.'
        kind:
          type: string
          const: distribution
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        given:
          description: The chance of the question's `given`.
          $ref: '#/components/schemas/Chance'
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/DistributionQuestion'
      required:
      - kind
      - mean
      - method
      - notes
      - question
      - rows
      - standard_deviation
      - summary
    KeepOption:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
        bottom:
          type: object
          description: The cards to put on the bottom.
          additionalProperties:
            type: integer
      required:
      - bottom
      - fraction
      - probability
    MulliganOption:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
        return:
          type: object
          description: The cards to send back.
          additionalProperties:
            type: integer
      required:
      - fraction
      - probability
      - return
    AdviceQuestion:
      type: object
      properties:
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: The hand as just dealt. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        mulligans_taken:
          type: integer
          minimum: 0
          maximum: 100
          description: 'Default: 0.'
      required:
      - hand
      - when
      additionalProperties: false
    AdviceAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        kind:
          type: string
          const: advice
        decision:
          type: string
          enum:
          - keep
          - mulligan
          description: '`keep` on a tie.'
        keep:
          $ref: '#/components/schemas/KeepOption'
        mulligan:
          description: Null when no mulligan is left.
          anyOf:
          - $ref: '#/components/schemas/MulliganOption'
          - type: 'null'
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/AdviceQuestion'
      required:
      - decision
      - keep
      - kind
      - method
      - mulligan
      - notes
      - question
      - summary
    LabelledColumn:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        label:
          type: string
          minLength: 1
          maxLength: 200
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
      required:
      - label
      additionalProperties: false
    TableRow:
      type: object
      properties:
        copies:
          type:
          - integer
          - 'null'
          description: Null in a table without `vary`.
        cells:
          type: array
          description: One for each column. Null where `given` cannot hold.
          items:
            anyOf:
            - $ref: '#/components/schemas/Chance'
            - type: 'null'
      required:
      - cells
      - copies
    TableQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: Required, unless every column has its own.
        trade:
          type: string
          minLength: 1
          maxLength: 200
          description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        vary:
          type: array
          minItems: 1
          maxItems: 20
          description: Names that each get the row's copies. Without it, one row shows the deck as it is.
          items:
            type: string
            minLength: 1
            maxLength: 200
        copies:
          type: array
          minItems: 1
          maxItems: 200
          description: A row for each. Required with `vary`.
          items:
            type: integer
            minimum: 0
            maximum: 10000
        columns:
          type: array
          minItems: 1
          maxItems: 30
          description: 'Each inherits the question''s own fields. Default: one such.'
          items:
            $ref: '#/components/schemas/Column'
      additionalProperties: false
    TableAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        kind:
          type: string
          const: table
        columns:
          type: array
          items:
            $ref: '#/components/schemas/LabelledColumn'
        rows:
          type: array
          items:
            $ref: '#/components/schemas/TableRow'
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/TableQuestion'
      required:
      - columns
      - kind
      - method
      - notes
      - question
      - rows
      - summary
    CopiesQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        trade:
          type: string
          minLength: 1
          maxLength: 200
          description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        vary:
          type: array
          minItems: 1
          maxItems: 20
          description: Names that each get the same number of copies.
          items:
            type: string
            minLength: 1
            maxLength: 200
        target:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The chance to reach.
      required:
      - target
      - vary
      - when
      additionalProperties: false
    CopiesAnswer:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
        mulligan_rate:
          type: number
          description: 'For a turn: the chance of at least one mulligan or forced redraw.'
        mean_hand_size:
          type: number
          description: 'For a turn: cards held at turn 0, on average.'
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        complement:
          $ref: '#/components/schemas/Chance'
        without_play:
          description: 'With `play`: the chance with none. Null if the condition needs play, or is too much to count.'
          anyOf:
          - $ref: '#/components/schemas/Chance'
          - type: 'null'
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        given:
          description: The chance of the question's `given`.
          $ref: '#/components/schemas/Chance'
        kind:
          type: string
          const: copies
        copies:
          type:
          - integer
          - 'null'
          description: The fewest that reach the target; null if none does.
        best_copies:
          type: integer
          description: 'The copies that give the chance shown: `copies`, or else the best there is.'
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/CopiesQuestion'
      required:
      - best_copies
      - complement
      - copies
      - fraction
      - kind
      - method
      - notes
      - probability
      - question
      - summary
    Split:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
        counts:
          type: object
          additionalProperties:
            type: integer
      required:
      - counts
      - fraction
      - probability
    BestSplitQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        vary:
          type: array
          minItems: 1
          maxItems: 20
          description: The names that share the slots.
          items:
            type: string
            minLength: 1
            maxLength: 200
        slots:
          type: integer
          minimum: 0
          maximum: 10000
          description: Their total.
        min:
          type: object
          description: 'The fewest copies of a name. Default: 0.'
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        max:
          type: object
          description: 'The most copies of a name. Default: `slots`.'
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        top:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many of the best splits to give. Default: 10.'
      required:
      - slots
      - vary
      - when
      additionalProperties: false
    BestSplitAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        kind:
          type: string
          const: best-split
        splits:
          type: array
          description: Best first.
          items:
            $ref: '#/components/schemas/Split'
        splits_tried:
          type: integer
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/BestSplitQuestion'
      required:
      - kind
      - method
      - notes
      - question
      - splits
      - splits_tried
      - summary
    ComparedTurn:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
        turn:
          type: integer
        difference:
          type:
          - number
          - 'null'
          description: From the deck as it is.
      required:
      - difference
      - fraction
      - probability
      - turn
    BuildRow:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
        difference:
          type:
          - number
          - 'null'
          description: From the deck as it is.
        label:
          type: string
        size:
          type: integer
          description: Its shuffled cards.
        turns:
          type: array
          description: With `through`, in place of the chance. Null where `given` cannot hold.
          items:
            anyOf:
            - $ref: '#/components/schemas/ComparedTurn'
            - type: 'null'
      required:
      - label
      - size
    CompareQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        variants:
          type: array
          minItems: 1
          maxItems: 20
          description: Changed builds of the deck.
          items:
            $ref: '#/components/schemas/Variant'
        through:
          type: integer
          minimum: 0
          maximum: 100
          description: Compare on every turn up to this one.
      required:
      - variants
      - when
      additionalProperties: false
    CompareAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        kind:
          type: string
          const: compare
        rows:
          type: array
          description: The deck as it is, then each variant. Null where `given` cannot hold.
          items:
            anyOf:
            - $ref: '#/components/schemas/BuildRow'
            - type: 'null'
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/CompareQuestion'
      required:
      - kind
      - method
      - notes
      - question
      - rows
      - summary
    FirstPlay:
      type: object
      properties:
        probability:
          type: number
          description: Rounded from the fraction, if there is one.
        fraction:
          type:
          - string
          - 'null'
          description: In lowest terms, always with a slash. Null for floats and simulations.
        margin:
          type: number
          description: 'If simulated: half the 95% interval.'
        games:
          type: integer
          description: 'If simulated: the games that it is a share of.'
        bound:
          type: string
          description: '`at least` for a floor under best play, and `at most` for its complement.'
        left_out:
          type: array
          description: 'For a floor: the effects that it does without, if any.'
          items:
            type: string
        card:
          type:
          - string
          - 'null'
          description: Null for stopping.
        way:
          type: integer
          description: 'Only for a card with an `or`: 1 is its own effect, and those of its `or` follow.'
      required:
      - card
      - fraction
      - probability
    LineQuestion:
      type: object
      properties:
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: The whole hand at turn 0. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        drawn:
          type: object
          description: What turn 1 drew, if it draws.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        play:
          type: string
          enum:
          - optimal
          description: Always so.
      required:
      - hand
      - when
      additionalProperties: false
    LineAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        kind:
          type: string
          const: line
        options:
          type: array
          description: 'Best first: each card that can be played first in turn 1, and the chance after it.'
          items:
            $ref: '#/components/schemas/FirstPlay'
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/LineQuestion'
      required:
      - kind
      - method
      - notes
      - options
      - question
      - summary
    ManaRow:
      type: object
      properties:
        card:
          type: string
        mana_cost:
          type: string
        cost:
          type: string
          description: 'The cost that is tested: 4 mana for a cheap `{X}` spell or a dear `discounted` one.'
        turn:
          type:
          - integer
          - 'null'
          description: The mana that its cheapest payment takes, at least 1.
        castable:
          description: On that turn. Null if the cost cannot be read, or the deck runs out.
          anyOf:
          - $ref: '#/components/schemas/Chance'
          - type: 'null'
        given_lands:
          description: The same, given that at least `turn` lands are held. Null if there cannot be.
          anyOf:
          - $ref: '#/components/schemas/Chance'
          - type: 'null'
      required:
      - card
      - castable
      - cost
      - given_lands
      - mana_cost
      - turn
    ManaQuestion:
      type: object
      properties:
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - fixed
          description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
          description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
      additionalProperties: false
    ManaAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        kind:
          type: string
          const: mana
        rows:
          type: array
          description: Each card with copies and a `mana_cost` that is no land, and then the commanders.
          items:
            $ref: '#/components/schemas/ManaRow'
        on_curve:
          description: The mean of `castable`, by copies; a commander weighs 8. Null with no spell.
          anyOf:
          - $ref: '#/components/schemas/Chance'
          - type: 'null'
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/ManaQuestion'
      required:
      - kind
      - method
      - notes
      - on_curve
      - question
      - rows
      - summary
    ReportQuestion:
      type: object
      properties:
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
          description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
      additionalProperties: false
    ReportAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        kind:
          type: string
          const: report
        sections:
          type: array
          description: Each has a `title`.
          items:
            $ref: '#/components/schemas/ReportSection'
        method:
          type: string
          description: '`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.'
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/ReportQuestion'
      required:
      - kind
      - method
      - notes
      - question
      - sections
      - summary
    KnownEffectsQuestion:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
      additionalProperties: false
    KnownEffectsAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        kind:
          type: string
          const: known-effects
        effects:
          type: object
          description: By card, for those with no entry of their own. A deck can save them.
          additionalProperties:
            $ref: '#/components/schemas/CardEffect'
        groups:
          type: object
          description: What the effects name, to save with them.
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        not_modelled:
          type: object
          description: 'By card: what its effect leaves out, or why it has none.'
          additionalProperties:
            type: array
            items:
              type: string
        better_than_printed:
          type: array
          description: The cards whose effect is stronger than the real card.
          items:
            type: string
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/KnownEffectsQuestion'
      required:
      - better_than_printed
      - effects
      - groups
      - kind
      - not_modelled
      - notes
      - question
      - summary
    BatchProblem:
      type: object
      properties:
        type:
          type: string
          description: 'Stable: `urn:deckodds:problem:` and a name.'
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: The cause and the fix.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
        kind:
          type: string
          const: problem
        label:
          type: string
          description: The question's, if it has one.
      required:
      - detail
      - errors
      - kind
      - status
      - title
      - type
    BatchItem:
      oneOf:
      - $ref: '#/components/schemas/ExactBatchItem'
      - $ref: '#/components/schemas/AtLeastBatchItem'
      - $ref: '#/components/schemas/AtMostBatchItem'
      - $ref: '#/components/schemas/ComboBatchItem'
      - $ref: '#/components/schemas/TurnsBatchItem'
      - $ref: '#/components/schemas/DistributionBatchItem'
      - $ref: '#/components/schemas/AdviceBatchItem'
      - $ref: '#/components/schemas/TableBatchItem'
      - $ref: '#/components/schemas/CopiesBatchItem'
      - $ref: '#/components/schemas/BestSplitBatchItem'
      - $ref: '#/components/schemas/CompareBatchItem'
      - $ref: '#/components/schemas/LineBatchItem'
      - $ref: '#/components/schemas/ManaBatchItem'
      - $ref: '#/components/schemas/ReportBatchItem'
      - $ref: '#/components/schemas/KnownEffectsBatchItem'
      discriminator:
        propertyName: kind
        mapping:
          exact: '#/components/schemas/ExactBatchItem'
          at-least: '#/components/schemas/AtLeastBatchItem'
          at-most: '#/components/schemas/AtMostBatchItem'
          combo: '#/components/schemas/ComboBatchItem'
          turns: '#/components/schemas/TurnsBatchItem'
          distribution: '#/components/schemas/DistributionBatchItem'
          advice: '#/components/schemas/AdviceBatchItem'
          table: '#/components/schemas/TableBatchItem'
          copies: '#/components/schemas/CopiesBatchItem'
          best-split: '#/components/schemas/BestSplitBatchItem'
          compare: '#/components/schemas/CompareBatchItem'
          line: '#/components/schemas/LineBatchItem'
          mana: '#/components/schemas/ManaBatchItem'
          report: '#/components/schemas/ReportBatchItem'
          known-effects: '#/components/schemas/KnownEffectsBatchItem'
    BatchResult:
      oneOf:
      - $ref: '#/components/schemas/ExactAnswer'
      - $ref: '#/components/schemas/AtLeastAnswer'
      - $ref: '#/components/schemas/AtMostAnswer'
      - $ref: '#/components/schemas/ComboAnswer'
      - $ref: '#/components/schemas/TurnsAnswer'
      - $ref: '#/components/schemas/DistributionAnswer'
      - $ref: '#/components/schemas/AdviceAnswer'
      - $ref: '#/components/schemas/TableAnswer'
      - $ref: '#/components/schemas/CopiesAnswer'
      - $ref: '#/components/schemas/BestSplitAnswer'
      - $ref: '#/components/schemas/CompareAnswer'
      - $ref: '#/components/schemas/LineAnswer'
      - $ref: '#/components/schemas/ManaAnswer'
      - $ref: '#/components/schemas/ReportAnswer'
      - $ref: '#/components/schemas/KnownEffectsAnswer'
      - $ref: '#/components/schemas/BatchProblem'
      discriminator:
        propertyName: kind
        mapping:
          exact: '#/components/schemas/ExactAnswer'
          at-least: '#/components/schemas/AtLeastAnswer'
          at-most: '#/components/schemas/AtMostAnswer'
          combo: '#/components/schemas/ComboAnswer'
          turns: '#/components/schemas/TurnsAnswer'
          distribution: '#/components/schemas/DistributionAnswer'
          advice: '#/components/schemas/AdviceAnswer'
          table: '#/components/schemas/TableAnswer'
          copies: '#/components/schemas/CopiesAnswer'
          best-split: '#/components/schemas/BestSplitAnswer'
          compare: '#/components/schemas/CompareAnswer'
          line: '#/components/schemas/LineAnswer'
          mana: '#/components/schemas/ManaAnswer'
          report: '#/components/schemas/ReportAnswer'
          known-effects: '#/components/schemas/KnownEffectsAnswer'
          problem: '#/components/schemas/BatchProblem'
    ReportSection:
      oneOf:
      - $ref: '#/components/schemas/DistributionAnswer'
      - $ref: '#/components/schemas/TableAnswer'
      - $ref: '#/components/schemas/TurnsAnswer'
      - $ref: '#/components/schemas/CopiesAnswer'
      - $ref: '#/components/schemas/ManaAnswer'
      discriminator:
        propertyName: kind
        mapping:
          distribution: '#/components/schemas/DistributionAnswer'
          table: '#/components/schemas/TableAnswer'
          turns: '#/components/schemas/TurnsAnswer'
          copies: '#/components/schemas/CopiesAnswer'
          mana: '#/components/schemas/ManaAnswer'
    Combinations:
      type: object
      properties:
        total:
          type: string
          description: All possible draws, as digits.
        without_copies:
          type: string
          description: Those with no copy of the card.
      required:
      - total
      - without_copies
    CalculatorQuestion:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        game:
          type: string
          minLength: 1
          maxLength: 200
          description: Fills in `size`, and `draws` with the hand dealt to the first player.
        size:
          type: integer
          minimum: 1
          maximum: 100000
          description: Cards in the deck.
        copies:
          type: integer
          minimum: 0
          maximum: 100000
          description: Copies of the card.
        draws:
          type: integer
          minimum: 0
          maximum: 1000
          description: Cards drawn.
        count:
          type: integer
          minimum: 0
          maximum: 100000
          description: 'Copies wanted. Default: 1.'
        replacement:
          type: boolean
          description: 'Put each card back after drawing it. Default: false.'
        rows:
          type: boolean
          description: 'False leaves out the distribution, whose fractions can be very long. Default: true.'
      required:
      - copies
      additionalProperties: false
    CalculatorAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        rows:
          type: array
          description: From 0 to the most that can be held.
          items:
            $ref: '#/components/schemas/DistributionRow'
        mean:
          type: number
        standard_deviation:
          type: number
        kind:
          type: string
          const: calculator
        exactly:
          $ref: '#/components/schemas/Chance'
        at_least:
          $ref: '#/components/schemas/Chance'
        at_most:
          $ref: '#/components/schemas/Chance'
        none:
          $ref: '#/components/schemas/Chance'
        combinations:
          $ref: '#/components/schemas/Combinations'
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/CalculatorQuestion'
      required:
      - at_least
      - at_most
      - combinations
      - exactly
      - kind
      - mean
      - none
      - notes
      - question
      - rows
      - standard_deviation
      - summary
    PullsNeeded:
      type: object
      properties:
        '50':
          type:
          - integer
          - 'null'
        '90':
          type:
          - integer
          - 'null'
        '99':
          type:
          - integer
          - 'null'
      required:
      - '50'
      - '90'
      - '99'
    GachaPoint:
      type: object
      properties:
        pulls:
          type: integer
        probability:
          type: number
      required:
      - probability
      - pulls
    GachaQuestion:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        rate:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The chance that a pull hits.
        pulls:
          type: integer
          minimum: 0
          maximum: 10000
        copies:
          type: integer
          minimum: 1
          maximum: 100
          description: 'Featured items wanted. Default: 1.'
        soft_pity:
          type: integer
          minimum: 1
          maximum: 10000
          description: The first pull since a hit whose chance is raised.
        soft_step:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: What each pull from `soft_pity` on adds to the chance.
        hard_pity:
          type: integer
          minimum: 1
          maximum: 10000
          description: The pull since a hit that always hits.
        featured:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: 'The chance that a hit is the featured item. Default: 1.'
        guarantee:
          type: boolean
          description: 'The hit after a non-featured one is always featured. Default: false.'
        pity:
          type: integer
          minimum: 0
          maximum: 10000
          description: 'Misses so far. Default: 0.'
        guaranteed:
          type: boolean
          description: 'The last hit was not featured. Default: false.'
      required:
      - pulls
      - rate
      additionalProperties: false
    GachaAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        kind:
          type: string
          const: gacha
        probability:
          type: number
          description: Of at least `copies` featured items in `pulls` pulls.
        expected_pulls:
          type:
          - number
          - 'null'
          description: For all the copies; null if they never come.
        pulls_needed:
          description: For a chance of `50`, `90` and `99` per cent; null if too far.
          $ref: '#/components/schemas/PullsNeeded'
        curve:
          type: array
          description: For 0 to `pulls` pulls.
          items:
            $ref: '#/components/schemas/GachaPoint'
        question:
          description: The fields, with defaults filled in.
          $ref: '#/components/schemas/GachaQuestion'
      required:
      - curve
      - expected_pulls
      - kind
      - notes
      - probability
      - pulls_needed
      - question
      - summary
    ByGoing:
      type: object
      properties:
        first:
          type: integer
        second:
          type: integer
      required:
      - first
      - second
    MulliganRule:
      type: object
      properties:
        limit:
          type: integer
        select:
          type: string
          enum:
          - all
          - any
        max_cards:
          type: integer
        returned:
          type: string
          enum:
          - shuffle_first
          - shuffle_after
          - out
        penalty:
          type: string
          enum:
          - none
          - draw_fewer
          - bottom
        free:
          type: integer
        keep_draws:
          type: integer
        scry:
          type: integer
      required:
      - free
      - keep_draws
      - limit
      - max_cards
      - penalty
      - returned
      - scry
      - select
    ManaByGoing:
      type: object
      properties:
        first:
          type: array
          items:
            type: integer
        second:
          type: array
          items:
            type: integer
      required:
      - first
      - second
    Rules:
      type: object
      properties:
        hand:
          description: Null for a deck with no game and no `rules.hand`.
          anyOf:
          - $ref: '#/components/schemas/ByGoing'
          - type: 'null'
        first_turn_draws:
          $ref: '#/components/schemas/ByGoing'
        draws_per_turn:
          type: integer
        face_down:
          type: integer
        must_open:
          type: array
          items:
            type: string
        must_open_by:
          type: string
          enum:
          - redraw
          - swap
        mulligan:
          $ref: '#/components/schemas/MulliganRule'
        mana:
          description: By turn from 1; the last repeats.
          $ref: '#/components/schemas/ManaByGoing'
      required:
      - draws_per_turn
      - face_down
      - first_turn_draws
      - hand
      - mana
      - mulligan
      - must_open
      - must_open_by
    Evidence:
      type: object
      properties:
        kind:
          type: string
          description: '`rules` (rules text), `engine` (an open-source engine) or `guide` (a guide or wiki).'
        source:
          type: string
      required:
      - kind
      - source
    Game:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        revision:
          type: integer
          description: Rises when the preset is corrected.
        size:
          type: integer
          description: The usual number of shuffled cards.
        min_size:
          type: integer
        max_size:
          type:
          - integer
          - 'null'
        max_copies:
          type:
          - integer
          - 'null'
        rules:
          $ref: '#/components/schemas/Rules'
        evidence:
          type: array
          items:
            $ref: '#/components/schemas/Evidence'
        unconfirmed:
          type: array
          description: Fields that no source confirms.
          items:
            type: string
        not_modelled:
          type: array
          description: What the preset leaves out.
          items:
            type: string
      required:
      - evidence
      - id
      - max_copies
      - max_size
      - min_size
      - name
      - not_modelled
      - revision
      - rules
      - size
      - unconfirmed
    GameList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Game'
      required:
      - items
    ManaSearch:
      type: object
      properties:
        to:
          type: string
          enum:
          - table
          - hand
          description: 'Default: `table`, where it enters as if played.'
        tapped:
          type: boolean
          description: The card enters tapped.
        untapped_if:
          type: string
          minLength: 1
          maxLength: 500
          description: The card enters tapped unless this holds.
        only:
          type: array
          minItems: 1
          maxItems: 100
          description: It may take one card of these from the deck. Each is a tag, a printed name or a selector.
          items:
            type: string
            minLength: 1
            maxLength: 200
      required:
      - only
      additionalProperties: false
    ManaAbility:
      type: object
      properties:
        use:
          type: string
          enum:
          - tap
          - sacrifice
          - arrival
          - hand
          description: Tap the card (default); tap and sacrifice it; as it is cast or enters; or discard it from the hand.
        pay:
          type: string
          minLength: 1
          maxLength: 200
          description: Mana to pay first, such as `{1}`.
        mana:
          type: array
          minItems: 1
          maxItems: 12
          description: 'The mana that it makes: each entry is one mana, of any one of those colours.'
          items:
            type: string
            pattern: ^[WUBRGCwubrgc]{1,6}$
        finds:
          type: array
          minItems: 1
          maxItems: 4
          description: Searches, in order.
          items:
            $ref: '#/components/schemas/ManaSearch'
        land_drops:
          type: integer
          minimum: 1
          maximum: 4
          description: So many more lands may be played this turn.
        if:
          type: string
          minLength: 1
          maxLength: 500
          description: Only while this holds of the other cards on the table.
        only:
          type: array
          minItems: 1
          maxItems: 100
          description: Its mana pays only for casting these cards. Each is a tag, a printed name or a selector.
          items:
            type: string
            minLength: 1
            maxLength: 200
      additionalProperties: false
    KnownFacts:
      type: object
      properties:
        tags:
          type: array
          items:
            type: string
        numbers:
          type: object
          additionalProperties:
            type: integer
        mana_cost:
          type: string
        produces:
          type: string
          description: For a land.
        tapped:
          type: boolean
          description: For a land or ramp.
        untapped_if:
          type: string
        abilities:
          type: array
          items:
            $ref: '#/components/schemas/ManaAbility'
        choose:
          type: boolean
        bounces:
          type: boolean
      required:
      - numbers
      - tags
    CatalogueState:
      type: object
      properties:
        game:
          type:
          - string
          - 'null'
          description: What to give `deckodds cards update`. Null if the deck's game has no source.
        loaded:
          type: boolean
          description: Whether the service has this game's cards.
      required:
      - game
      - loaded
    DeckFacts:
      type: object
      properties:
        facts:
          type: object
          description: By card, in `cards` or a zone. They can be saved as the deck's `facts`.
          additionalProperties:
            $ref: '#/components/schemas/KnownFacts'
        names:
          type: object
          description: Each card's printed name. A card that only the deck knows keeps its own.
          additionalProperties:
            type: string
        tags:
          type: object
          description: The shuffled cards that have each tag, commonest first.
          additionalProperties:
            type: integer
        unknown:
          type: array
          description: The cards without facts.
          items:
            type: string
        simplified:
          type: object
          description: By card, what its facts leave out or take on trust.
          additionalProperties:
            type: string
        catalogue:
          $ref: '#/components/schemas/CatalogueState'
      required:
      - catalogue
      - facts
      - names
      - simplified
      - tags
      - unknown
    MulliganOverrides:
      type: object
      properties:
        limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: The most mulligans; 0 for none.
        select:
          type:
          - string
          - 'null'
          enum:
          - all
          - any
          - null
          description: The whole hand goes back, or chosen cards.
        max_cards:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: 'With `select: any`, the most cards returned; 0 for no cap.'
        returned:
          type:
          - string
          - 'null'
          enum:
          - shuffle_first
          - shuffle_after
          - out
          - null
          description: Returned cards can be redrawn at once, only drawn later, or never drawn again.
        penalty:
          type:
          - string
          - 'null'
          enum:
          - none
          - draw_fewer
          - bottom
          - null
          description: For each mulligan beyond `free`.
        free:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: Mulligans without a penalty.
        keep_draws:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: Extra cards for a player who takes no mulligan.
        scry:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1
          description: '1: a player who keeps a reduced hand may bottom the top card.'
      additionalProperties: false
    ManaOverrides:
      type: object
      properties:
        first:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 100
          items:
            type: integer
            minimum: 0
            maximum: 100
        second:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 100
          items:
            type: integer
            minimum: 0
            maximum: 100
      additionalProperties: false
    RuleOverrides:
      type: object
      properties:
        hand:
          description: Cards dealt.
          oneOf:
          - $ref: '#/components/schemas/ByGoingOverrides'
          - type:
            - integer
            - 'null'
            minimum: 0
            maximum: 100
        first_turn_draws:
          description: Cards drawn on turn 1.
          oneOf:
          - $ref: '#/components/schemas/ByGoingOverrides'
          - type:
            - integer
            - 'null'
            minimum: 0
            maximum: 100
        draws_per_turn:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: Cards drawn on each later turn.
        face_down:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: Prize, life, security or shield cards, set aside after the mulligan.
        must_open:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 20
          description: A hand with no card of these names is redrawn.
          items:
            type: string
            minLength: 1
            maxLength: 200
        must_open_by:
          type:
          - string
          - 'null'
          enum:
          - redraw
          - swap
          - null
          description: '`swap`: such a hand trades one random card for one of them instead.'
        mulligan:
          anyOf:
          - $ref: '#/components/schemas/MulliganOverrides'
          - type: 'null'
        mana:
          description: Mana at the start of each turn from 1; the last repeats.
          oneOf:
          - $ref: '#/components/schemas/ManaOverrides'
          - type:
            - array
            - 'null'
            items:
              type: integer
              minimum: 0
              maximum: 100
            maxItems: 100
      additionalProperties: false
    MulliganPlan:
      type: object
      properties:
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken.'
          oneOf:
          - type: string
          - type: 'null'
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: 'null'
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        max_mulligans:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: 'Default and cap: the game''s limit.'
      additionalProperties: false
    CardFacts:
      type: object
      properties:
        tags:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 50
          description: Each is a group, and answers to its plural too.
          items:
            type: string
            minLength: 1
            maxLength: 200
        numbers:
          type:
          - object
          - 'null'
          description: Such as `cost` or `pitch`.
          maxProperties: 20
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000000
        mana_cost:
          type:
          - string
          - 'null'
          pattern: ^[^\n]{0,200}$
          description: Such as `{1}{W}{W}`. Empty for none.
        produces:
          type:
          - string
          - 'null'
          pattern: ^[WUBRGCwubrgc]{0,6}$
          description: 'The colours that `sources()` counts a land for. Default: those of its `abilities` that have no `only`.'
        tapped:
          type:
          - boolean
          - 'null'
          description: It always enters tapped.
        untapped_if:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 500
          description: It enters tapped unless this holds of the other cards there.
        abilities:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 8
          description: What it can do for mana. A land without any taps for its `produces`. Any other card with some is ramp.
          items:
            $ref: '#/components/schemas/ManaAbility'
        choose:
          type:
          - boolean
          - 'null'
          description: As it enters, one of its abilities is picked, and it has no other.
        bounces:
          type:
          - boolean
          - 'null'
          description: As it enters, a land on the table returns to the hand.
      additionalProperties: false
    InlineDeck:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
        game:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An id from `/v1/games`.
        size:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
          description: 'Shuffled cards. Null follows the deck: the larger of the game''s size and the total of `cards`.'
        cards:
          type: object
          description: Copies of each card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        groups:
          type: object
          description: Each a list of cards and groups, a number of cards in nothing else, or a selector.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        list_groups:
          type: object
          description: The groups as the last list gave them. A merge applies only what has changed since.
          maxProperties: 200
          additionalProperties:
            type: array
            minItems: 0
            maxItems: 1000
            items:
              type: string
              minLength: 1
              maxLength: 200
        aliases:
          type: object
          description: Other names for cards.
          maxProperties: 5000
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 200
        zones:
          type: object
          description: Cards that are never shuffled, such as a sideboard.
          maxProperties: 20
          additionalProperties:
            type: object
            maxProperties: 1000
            additionalProperties:
              type: integer
              minimum: 0
              maximum: 10000
        rules:
          description: Merged into the game's rules.
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        plan:
          description: How the deck is mulliganed under `mulligan=fixed`.
          anyOf:
          - $ref: '#/components/schemas/MulliganPlan'
          - type: 'null'
        goals:
          type: object
          description: Names for conditions.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        facts:
          type: object
          description: What is printed on each card. These win over the catalogue's, field by field.
          maxProperties: 1000
          additionalProperties:
            $ref: '#/components/schemas/CardFacts'
        effects:
          type: object
          description: What playing each card or group does.
          maxProperties: 200
          additionalProperties:
            $ref: '#/components/schemas/CardEffect'
        external_id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Your own id for the deck, unique in its space.
        visibility:
          type: string
          enum:
          - private
          - public
          description: 'Anyone with the id may read a `public` deck. Default: `private`.'
        id:
          description: Ignored, so a reply can be sent back.
        version:
          description: Ignored, so a reply can be sent back.
        effective_size:
          description: Ignored, so a reply can be sent back.
        effective_rules:
          description: Ignored, so a reply can be sent back.
        warnings:
          description: Ignored, so a reply can be sent back.
        created_at:
          description: Ignored, so a reply can be sent back.
        updated_at:
          description: Ignored, so a reply can be sent back.
      additionalProperties: false
    FactsRequest:
      type: object
      properties:
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      additionalProperties: false
    CardName:
      type: object
      properties:
        name:
          type: string
      required:
      - name
    CardNames:
      type: object
      properties:
        items:
          type: array
          description: At most 20, best first.
          items:
            $ref: '#/components/schemas/CardName'
        catalogue:
          $ref: '#/components/schemas/CatalogueState'
      required:
      - catalogue
      - items
    UnsavedDeck:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
        game:
          type:
          - string
          - 'null'
        size:
          type:
          - integer
          - 'null'
        cards:
          type: object
          additionalProperties:
            type: integer
        groups:
          type: object
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        list_groups:
          type: object
          description: The groups as the last list gave them.
          additionalProperties:
            type: array
            items:
              type: string
        aliases:
          type: object
          additionalProperties:
            type: string
        zones:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
        rules:
          $ref: '#/components/schemas/RuleOverrides'
        plan:
          anyOf:
          - $ref: '#/components/schemas/MulliganPlan'
          - type: 'null'
        goals:
          type: object
          additionalProperties:
            type: string
        facts:
          type: object
          title: OwnFacts
          additionalProperties:
            $ref: '#/components/schemas/CardFacts'
        effects:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CardEffect'
        effective_size:
          type: integer
          description: The number of shuffled cards.
        effective_rules:
          $ref: '#/components/schemas/Rules'
        warnings:
          type: array
          description: What the game would not allow, and goals or plans that name a missing card.
          items:
            $ref: '#/components/schemas/Note'
      required:
      - aliases
      - cards
      - effective_rules
      - effective_size
      - effects
      - facts
      - game
      - goals
      - groups
      - list_groups
      - name
      - plan
      - rules
      - size
      - warnings
      - zones
    Decklist:
      type: object
      properties:
        deck:
          $ref: '#/components/schemas/UnsavedDeck'
        format:
          type: string
          description: The format that was detected.
        warnings:
          type: array
          description: Every guess made and every line not understood.
          items:
            $ref: '#/components/schemas/Note'
      required:
      - deck
      - format
      - warnings
    Deck:
      type: object
      properties:
        name:
          type: string
        game:
          type:
          - string
          - 'null'
        size:
          type:
          - integer
          - 'null'
        cards:
          type: object
          additionalProperties:
            type: integer
        groups:
          type: object
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        list_groups:
          type: object
          description: The groups as the last list gave them.
          additionalProperties:
            type: array
            items:
              type: string
        aliases:
          type: object
          additionalProperties:
            type: string
        zones:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
        rules:
          $ref: '#/components/schemas/RuleOverrides'
        plan:
          anyOf:
          - $ref: '#/components/schemas/MulliganPlan'
          - type: 'null'
        goals:
          type: object
          additionalProperties:
            type: string
        facts:
          type: object
          title: OwnFacts
          additionalProperties:
            $ref: '#/components/schemas/CardFacts'
        effects:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CardEffect'
        effective_size:
          type: integer
          description: The number of shuffled cards.
        effective_rules:
          $ref: '#/components/schemas/Rules'
        warnings:
          type: array
          description: What the game would not allow, and goals or plans that name a missing card.
          items:
            $ref: '#/components/schemas/Note'
        id:
          type: string
        external_id:
          type:
          - string
          - 'null'
          description: Null for anyone but the owner.
        visibility:
          type: string
          enum:
          - private
          - public
        version:
          type: integer
          description: 1 at first, and one more for each write that changes the deck.
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
      required:
      - aliases
      - cards
      - created_at
      - effective_rules
      - effective_size
      - effects
      - external_id
      - facts
      - game
      - goals
      - groups
      - id
      - list_groups
      - name
      - plan
      - rules
      - size
      - updated_at
      - version
      - visibility
      - warnings
      - zones
    ImportedDeck:
      type: object
      properties:
        deck:
          $ref: '#/components/schemas/Deck'
        format:
          type: string
          description: The format that was detected.
        warnings:
          type: array
          description: Every guess made and every line not understood.
          items:
            $ref: '#/components/schemas/Note'
      required:
      - deck
      - format
      - warnings
    MergeRequest:
      type: object
      properties:
        game:
          type: string
          minLength: 1
          maxLength: 200
          description: An id from `/v1/games`. Inferred where the format settles it.
        exclude:
          type: array
          minItems: 1
          maxItems: 100
          description: Cards that are not shuffled, such as an unmarked commander.
          items:
            type: string
            minLength: 1
            maxLength: 200
        deck:
          description: It may be blank.
          $ref: '#/components/schemas/InlineDeck'
        list:
          type: string
          minLength: 1
          maxLength: 1048576
          description: The decklist's text.
        list_encoding:
          type: string
          enum:
          - text
          - base64
          description: '`base64` sends a file''s bytes, however it was saved. Default: `text`.'
      required:
      - deck
      - list
      additionalProperties: false
    CheckedDeck:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
        game:
          type:
          - string
          - 'null'
        size:
          type:
          - integer
          - 'null'
        cards:
          type: object
          additionalProperties:
            type: integer
        groups:
          type: object
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        list_groups:
          type: object
          description: The groups as the last list gave them.
          additionalProperties:
            type: array
            items:
              type: string
        aliases:
          type: object
          additionalProperties:
            type: string
        zones:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
        rules:
          $ref: '#/components/schemas/RuleOverrides'
        plan:
          anyOf:
          - $ref: '#/components/schemas/MulliganPlan'
          - type: 'null'
        goals:
          type: object
          additionalProperties:
            type: string
        facts:
          type: object
          title: OwnFacts
          additionalProperties:
            $ref: '#/components/schemas/CardFacts'
        effects:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CardEffect'
        effective_size:
          type: integer
          description: The number of shuffled cards.
        effective_rules:
          $ref: '#/components/schemas/Rules'
        warnings:
          type: array
          description: What the game would not allow, and goals or plans that name a missing card.
          items:
            $ref: '#/components/schemas/Note'
        external_id:
          type:
          - string
          - 'null'
        visibility:
          type: string
          enum:
          - private
          - public
      required:
      - aliases
      - cards
      - effective_rules
      - effective_size
      - effects
      - external_id
      - facts
      - game
      - goals
      - groups
      - list_groups
      - name
      - plan
      - rules
      - size
      - visibility
      - warnings
      - zones
    GroupChange:
      type: object
      properties:
        before:
          type: integer
        after:
          type: integer
      required:
      - after
      - before
    Changes:
      type: object
      properties:
        added:
          type: object
          description: Copies gained, by card.
          additionalProperties:
            type: integer
        removed:
          type: object
          description: Copies lost, by card.
          additionalProperties:
            type: integer
        ungrouped:
          type: array
          description: New cards that are in no group.
          items:
            type: string
        groups:
          type: object
          description: The cards in each group whose size changed.
          additionalProperties:
            $ref: '#/components/schemas/GroupChange'
        dropped:
          type: object
          description: Under `effects` and `facts`, the entries that are gone.
          additionalProperties:
            type: array
            items:
              type: string
        names:
          type: object
          description: The printed name of each id that is mentioned here.
          additionalProperties:
            type: string
      required:
      - added
      - dropped
      - groups
      - names
      - removed
      - ungrouped
    MergedList:
      type: object
      properties:
        deck:
          $ref: '#/components/schemas/CheckedDeck'
        format:
          type: string
          description: The format that was detected.
        warnings:
          type: array
          description: Every guess made and every line not understood.
          items:
            $ref: '#/components/schemas/Note'
        changes:
          $ref: '#/components/schemas/Changes'
      required:
      - changes
      - deck
      - format
      - warnings
    MergedDeck:
      type: object
      properties:
        deck:
          $ref: '#/components/schemas/Deck'
        format:
          type: string
          description: The format that was detected.
        warnings:
          type: array
          description: Every guess made and every line not understood.
          items:
            $ref: '#/components/schemas/Note'
        changes:
          $ref: '#/components/schemas/Changes'
      required:
      - changes
      - deck
      - format
      - warnings
    DeckInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
        game:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An id from `/v1/games`.
        size:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
          description: 'Shuffled cards. Null follows the deck: the larger of the game''s size and the total of `cards`.'
        cards:
          type: object
          description: Copies of each card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        groups:
          type: object
          description: Each a list of cards and groups, a number of cards in nothing else, or a selector.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        list_groups:
          type: object
          description: The groups as the last list gave them. A merge applies only what has changed since.
          maxProperties: 200
          additionalProperties:
            type: array
            minItems: 0
            maxItems: 1000
            items:
              type: string
              minLength: 1
              maxLength: 200
        aliases:
          type: object
          description: Other names for cards.
          maxProperties: 5000
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 200
        zones:
          type: object
          description: Cards that are never shuffled, such as a sideboard.
          maxProperties: 20
          additionalProperties:
            type: object
            maxProperties: 1000
            additionalProperties:
              type: integer
              minimum: 0
              maximum: 10000
        rules:
          description: Merged into the game's rules.
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        plan:
          description: How the deck is mulliganed under `mulligan=fixed`.
          anyOf:
          - $ref: '#/components/schemas/MulliganPlan'
          - type: 'null'
        goals:
          type: object
          description: Names for conditions.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        facts:
          type: object
          description: What is printed on each card. These win over the catalogue's, field by field.
          maxProperties: 1000
          additionalProperties:
            $ref: '#/components/schemas/CardFacts'
        effects:
          type: object
          description: What playing each card or group does.
          maxProperties: 200
          additionalProperties:
            $ref: '#/components/schemas/CardEffect'
        external_id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Your own id for the deck, unique in its space.
        visibility:
          type: string
          enum:
          - private
          - public
          description: 'Anyone with the id may read a `public` deck. Default: `private`.'
        id:
          description: Ignored, so a reply can be sent back.
        version:
          description: Ignored, so a reply can be sent back.
        effective_size:
          description: Ignored, so a reply can be sent back.
        effective_rules:
          description: Ignored, so a reply can be sent back.
        warnings:
          description: Ignored, so a reply can be sent back.
        created_at:
          description: Ignored, so a reply can be sent back.
        updated_at:
          description: Ignored, so a reply can be sent back.
      required:
      - name
      additionalProperties: false
    DeckPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Deck'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    DeckPatch:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
        game:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An id from `/v1/games`.
        size:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
          description: 'Shuffled cards. Null follows the deck: the larger of the game''s size and the total of `cards`.'
        cards:
          type:
          - object
          - 'null'
          description: Null removes a card.
          maxProperties: 1000
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 10000
        groups:
          type:
          - object
          - 'null'
          description: Null removes a group.
          maxProperties: 1000
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
            - type: 'null'
        list_groups:
          type: object
          description: The groups as the last list gave them. A merge applies only what has changed since.
          maxProperties: 200
          additionalProperties:
            type: array
            minItems: 0
            maxItems: 1000
            items:
              type: string
              minLength: 1
              maxLength: 200
        aliases:
          type:
          - object
          - 'null'
          maxProperties: 5000
          additionalProperties:
            type:
            - string
            - 'null'
            minLength: 1
            maxLength: 200
        zones:
          type:
          - object
          - 'null'
          maxProperties: 1000
          additionalProperties:
            type:
            - object
            - 'null'
            maxProperties: 1000
            additionalProperties:
              type:
              - integer
              - 'null'
              minimum: 0
              maximum: 10000
        rules:
          description: Merged into the game's rules.
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        plan:
          description: How the deck is mulliganed under `mulligan=fixed`.
          anyOf:
          - $ref: '#/components/schemas/MulliganPlan'
          - type: 'null'
        goals:
          type:
          - object
          - 'null'
          description: Null removes a goal.
          maxProperties: 50
          additionalProperties:
            type:
            - string
            - 'null'
            minLength: 1
            maxLength: 4000
        facts:
          type:
          - object
          - 'null'
          description: Each merges into the card's facts.
          maxProperties: 1000
          additionalProperties:
            type:
            - object
            - 'null'
            additionalProperties: {}
        effects:
          type:
          - object
          - 'null'
          description: Each merges into the effect.
          maxProperties: 200
          additionalProperties:
            type:
            - object
            - 'null'
            additionalProperties: {}
        external_id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Your own id for the deck, unique in its space.
        visibility:
          type:
          - string
          - 'null'
          enum:
          - private
          - public
          - null
        id:
          description: Ignored, so a reply can be sent back.
        version:
          description: Ignored, so a reply can be sent back.
        effective_size:
          description: Ignored, so a reply can be sent back.
        effective_rules:
          description: Ignored, so a reply can be sent back.
        warnings:
          description: Ignored, so a reply can be sent back.
        created_at:
          description: Ignored, so a reply can be sent back.
        updated_at:
          description: Ignored, so a reply can be sent back.
      additionalProperties: false
    LinkRequest:
      type: object
      properties:
        kind:
          type: string
          enum:
          - exact
          - at-least
          - at-most
          - combo
          - turns
          - distribution
          - advice
          - table
          - copies
          - best-split
          - compare
          - line
          - mana
          - report
          - known-effects
          - batch
        question:
          type: object
          description: That kind's fields, as they would be posted.
          additionalProperties: {}
        format:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
          - svg
          description: 'Default: `json`.'
        expires_in:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 316224000
          description: 'Seconds. Default: never.'
      required:
      - kind
      additionalProperties: false
    Link:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
          description: A path on this server. Whoever has it gets the answer.
        kind:
          type: string
        question:
          type: object
          additionalProperties: {}
        format:
          type: string
        warnings:
          type: array
          description: The names in its question that no longer mean what they did.
          items:
            $ref: '#/components/schemas/Note'
        created_at:
          type: string
          format: date-time
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - created_at
      - expires_at
      - format
      - id
      - kind
      - question
      - url
      - warnings
    LinkList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Link'
      required:
      - items
    InlineExactQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
        count:
          type: integer
          minimum: 0
          maximum: 10000
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - count
      - deck
      - group
      additionalProperties: false
    AtLeastQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
        count:
          type: integer
          minimum: 0
          maximum: 10000
          description: 'Default: 1.'
      required:
      - group
      additionalProperties: false
    InlineAtLeastQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
        count:
          type: integer
          minimum: 0
          maximum: 10000
          description: 'Default: 1.'
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      - group
      additionalProperties: false
    InlineAtMostQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
        count:
          type: integer
          minimum: 0
          maximum: 10000
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - count
      - deck
      - group
      additionalProperties: false
    InlineComboQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      - when
      additionalProperties: false
    InlineTurnsQuestion:
      type: object
      properties:
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        through:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The last turn. Default: 10, or as far as the deck lasts.'
        target:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: A chance, for `turn_needed`.
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      - when
      additionalProperties: false
    InlineDistributionQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - fixed
          description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
          description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      - group
      additionalProperties: false
    InlineAdviceQuestion:
      type: object
      properties:
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: The hand as just dealt. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        mulligans_taken:
          type: integer
          minimum: 0
          maximum: 100
          description: 'Default: 0.'
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      - hand
      - when
      additionalProperties: false
    InlineTableQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: Required, unless every column has its own.
        trade:
          type: string
          minLength: 1
          maxLength: 200
          description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        vary:
          type: array
          minItems: 1
          maxItems: 20
          description: Names that each get the row's copies. Without it, one row shows the deck as it is.
          items:
            type: string
            minLength: 1
            maxLength: 200
        copies:
          type: array
          minItems: 1
          maxItems: 200
          description: A row for each. Required with `vary`.
          items:
            type: integer
            minimum: 0
            maximum: 10000
        columns:
          type: array
          minItems: 1
          maxItems: 30
          description: 'Each inherits the question''s own fields. Default: one such.'
          items:
            $ref: '#/components/schemas/Column'
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      additionalProperties: false
    InlineCopiesQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        trade:
          type: string
          minLength: 1
          maxLength: 200
          description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        vary:
          type: array
          minItems: 1
          maxItems: 20
          description: Names that each get the same number of copies.
          items:
            type: string
            minLength: 1
            maxLength: 200
        target:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The chance to reach.
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      - target
      - vary
      - when
      additionalProperties: false
    InlineBestSplitQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        vary:
          type: array
          minItems: 1
          maxItems: 20
          description: The names that share the slots.
          items:
            type: string
            minLength: 1
            maxLength: 200
        slots:
          type: integer
          minimum: 0
          maximum: 10000
          description: Their total.
        min:
          type: object
          description: 'The fewest copies of a name. Default: 0.'
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        max:
          type: object
          description: 'The most copies of a name. Default: `slots`.'
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        top:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many of the best splits to give. Default: 10.'
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      - slots
      - vary
      - when
      additionalProperties: false
    InlineCompareQuestion:
      type: object
      properties:
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        variants:
          type: array
          minItems: 1
          maxItems: 20
          description: Changed builds of the deck.
          items:
            $ref: '#/components/schemas/Variant'
        through:
          type: integer
          minimum: 0
          maximum: 100
          description: Compare on every turn up to this one.
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      - variants
      - when
      additionalProperties: false
    InlineLineQuestion:
      type: object
      properties:
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        hand:
          type: object
          description: The whole hand at turn 0. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        drawn:
          type: object
          description: What turn 1 drew, if it draws.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        play:
          type: string
          enum:
          - optimal
          description: Always so.
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      - hand
      - when
      additionalProperties: false
    InlineManaQuestion:
      type: object
      properties:
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - fixed
          description: 'Default: `never`, or `fixed` with `keep` or `prefer`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
          description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      additionalProperties: false
    InlineReportQuestion:
      type: object
      properties:
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - auto
          description: '`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      additionalProperties: false
    InlineKnownEffectsQuestion:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      additionalProperties: false
    BatchQuestion:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        drawn:
          type: object
          description: What turn 1 drew, if it draws.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        variants:
          type: array
          minItems: 1
          maxItems: 20
          description: Changed builds of the deck.
          items:
            $ref: '#/components/schemas/Variant'
        through:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The last turn. Default: 10, or as far as the deck lasts.'
        vary:
          type: array
          minItems: 1
          maxItems: 20
          description: Names that each get the row's copies. Without it, one row shows the deck as it is.
          items:
            type: string
            minLength: 1
            maxLength: 200
        slots:
          type: integer
          minimum: 0
          maximum: 10000
          description: Their total.
        min:
          type: object
          description: 'The fewest copies of a name. Default: 0.'
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        max:
          type: object
          description: 'The most copies of a name. Default: `slots`.'
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        top:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many of the best splits to give. Default: 10.'
        trade:
          type: string
          minLength: 1
          maxLength: 200
          description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        target:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: A chance, for `turn_needed`.
        copies:
          type: array
          minItems: 1
          maxItems: 200
          description: A row for each. Required with `vary`.
          items:
            type: integer
            minimum: 0
            maximum: 10000
        columns:
          type: array
          minItems: 1
          maxItems: 30
          description: 'Each inherits the question''s own fields. Default: one such.'
          items:
            $ref: '#/components/schemas/Column'
        mulligans_taken:
          type: integer
          minimum: 0
          maximum: 100
          description: 'Default: 0.'
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
        count:
          type: integer
          minimum: 0
          maximum: 10000
        questions:
          type: array
          minItems: 1
          maxItems: 100
          description: Each has a `kind` and that kind's fields. The batch's other fields are their defaults.
          items:
            $ref: '#/components/schemas/BatchItem'
      required:
      - questions
      additionalProperties: false
    BatchAnswer:
      type: object
      properties:
        summary:
          type: string
          description: One plain sentence of what was computed.
        title:
          type: string
          description: The question's, if it has one.
        label:
          type: string
          description: 'In a batch: the question''s, if it has one.'
        notes:
          type: array
          description: What might be misread.
          items:
            $ref: '#/components/schemas/Note'
        kind:
          type: string
          const: batch
        answers:
          type: array
          description: In the order asked.
          items:
            $ref: '#/components/schemas/BatchResult'
        question:
          type: object
          description: The batch's own `groups` and `goals`; each answer has its own `question`.
          additionalProperties: {}
      required:
      - answers
      - kind
      - notes
      - question
      - summary
    InlineBatchQuestion:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          maxLength: 200
          description: A heading for the answer's chart or table.
        going:
          type: string
          enum:
          - first
          - second
          description: 'Default: `first`.'
        groups:
          type: object
          description: Groups added or replaced for this question alone.
          maxProperties: 200
          additionalProperties:
            oneOf:
            - type: array
              items:
                type: string
              maxItems: 1000
            - type: integer
              minimum: 0
              maximum: 10000
            - type: string
              maxLength: 4000
              description: A selector.
        goals:
          type: object
          description: Goals added or replaced for this question alone.
          maxProperties: 50
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 4000
        method:
          type: string
          enum:
          - exact
          - float
          - simulated
          - floor
          - auto
          description: '`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give
            a `floor`.'
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          description: 'For simulated games. Default: 0.'
        ramp:
          type: boolean
          description: 'False leaves ramp unplayed in `castable`. Default: true.'
        max_mulligans:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The most that the player will take. Default and cap: the game''s limit.'
        mulligan:
          type: string
          enum:
          - never
          - if_needed
          - fixed
          - optimal
          - estimate
          description: 'Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.'
        keep:
          description: 'The hands to keep: a condition, or a list by mulligans taken (the last repeats).'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 20
        prefer:
          description: 'What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.'
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 0
            maxItems: 20
        turn:
          type: integer
          minimum: 0
          maximum: 100
          description: 'After that turn''s draw; 0 is the kept hand. Default: the latest `by`, else 1.'
        hand:
          type: object
          description: Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        removed:
          type: object
          description: Cards known to be out of the deck before anything is drawn.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        effects:
          type: object
          description: Effects added or replaced for this question alone; null removes one.
          maxProperties: 200
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CardEffect'
            - type: 'null'
        known_effects:
          type: boolean
          description: Use the known effects of cards that have none of their own. Implies `play=optimal`.
        when:
          type: string
          minLength: 1
          maxLength: 4000
          description: A condition, such as `bolt and lands >= 3`.
        drawn:
          type: object
          description: What turn 1 drew, if it draws.
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        play:
          type: string
          enum:
          - none
          - optimal
          description: '`optimal` plays cards by their `effects`, as well as can be. Default: `none`.'
        draws:
          type: integer
          minimum: 0
          maximum: 10000
          description: So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans.
        zone:
          type: string
          enum:
          - hand
          - face_down
          description: '`face_down` tests the prize, life or security cards. Default: `hand`.'
        given:
          type: string
          minLength: 1
          maxLength: 4000
          description: 'A condition that is taken to hold: only the games that meet it count.'
        variants:
          type: array
          minItems: 1
          maxItems: 20
          description: Changed builds of the deck.
          items:
            $ref: '#/components/schemas/Variant'
        through:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The last turn. Default: 10, or as far as the deck lasts.'
        vary:
          type: array
          minItems: 1
          maxItems: 20
          description: Names that each get the row's copies. Without it, one row shows the deck as it is.
          items:
            type: string
            minLength: 1
            maxLength: 200
        slots:
          type: integer
          minimum: 0
          maximum: 10000
          description: Their total.
        min:
          type: object
          description: 'The fewest copies of a name. Default: 0.'
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        max:
          type: object
          description: 'The most copies of a name. Default: `slots`.'
          maxProperties: 1000
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        top:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many of the best splits to give. Default: 10.'
        trade:
          type: string
          minLength: 1
          maxLength: 200
          description: 'The cards that make way for varied ones. Default: those that the question does not mention.'
        target:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: A chance, for `turn_needed`.
        copies:
          type: array
          minItems: 1
          maxItems: 200
          description: A row for each. Required with `vary`.
          items:
            type: integer
            minimum: 0
            maximum: 10000
        columns:
          type: array
          minItems: 1
          maxItems: 30
          description: 'Each inherits the question''s own fields. Default: one such.'
          items:
            $ref: '#/components/schemas/Column'
        mulligans_taken:
          type: integer
          minimum: 0
          maximum: 100
          description: 'Default: 0.'
        group:
          type: string
          minLength: 1
          maxLength: 200
          description: A card or group name.
        count:
          type: integer
          minimum: 0
          maximum: 10000
        questions:
          type: array
          minItems: 1
          maxItems: 100
          description: Each has a `kind` and that kind's fields. The batch's other fields are their defaults.
          items:
            $ref: '#/components/schemas/BatchItem'
        deck:
          $ref: '#/components/schemas/InlineDeck'
      required:
      - deck
      - questions
      additionalProperties: false
    SignUp:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: Need not be unique.
      required:
      - name
      additionalProperties: false
    NewUser:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        deck_count:
          type: integer
          description: Saved decks, those of end users included.
        created_at:
          type: string
          format: date-time
        api_key:
          type: string
          description: 'Shown only now. Send it as `Authorization: Bearer KEY`.'
      required:
      - api_key
      - created_at
      - deck_count
      - id
      - name
    User:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        deck_count:
          type: integer
          description: Saved decks, those of end users included.
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - deck_count
      - id
      - name
    Key:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        last_four:
          type: string
          description: The key's last four characters.
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - id
      - last_four
      - name
    KeyList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Key'
      required:
      - items
    KeyRequest:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: A reminder of where the key is used.
      additionalProperties: false
    NewKey:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        last_four:
          type: string
          description: The key's last four characters.
        created_at:
          type: string
          format: date-time
        api_key:
          type: string
          description: Shown only now.
      required:
      - api_key
      - created_at
      - id
      - last_four
      - name
    VersionChanges:
      type: object
      properties:
        added:
          type: object
          description: Copies gained, by card.
          additionalProperties:
            type: integer
        removed:
          type: object
          description: Copies lost, by card.
          additionalProperties:
            type: integer
        fields:
          type: array
          description: The other fields that differ. `cards` is here only if no copies changed.
          items:
            type: string
      required:
      - added
      - fields
      - removed
    Version:
      type: object
      properties:
        version:
          type: integer
        saved_at:
          type: string
          format: date-time
        changes:
          description: From the version before, or null if that is not kept. For 1, from nothing.
          anyOf:
          - $ref: '#/components/schemas/VersionChanges'
          - type: 'null'
      required:
      - changes
      - saved_at
      - version
    VersionPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Version'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    Health:
      type: object
      properties:
        status:
          type: string
          const: ok
      required:
      - status
  responses:
    Problem400:
      description: The request cannot be read (`unreadable`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem401:
      description: The key is missing or wrong (`unauthorized`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem403:
      description: Not allowed (`forbidden`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem404:
      description: Not found (`not-found`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem409:
      description: The external_id is taken (`conflict`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Conflict'
    Problem412:
      description: The deck has changed (`stale`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem413:
      description: The body is too large (`too-large`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem414:
      description: The URL is too long (`url-too-long`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem422:
      description: The request is readable but wrong (`invalid`). The question is too complex (`too-complex`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem429:
      description: Too many requests (`rate-limited`). Too many heavy requests at once (`busy`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
    Problem431:
      description: The headers are too large (`headers-too-large`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem503:
      description: The database is away (`unavailable`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
  parameters:
    X-End-User:
      name: X-End-User
      description: Your own id for one of your users. Each value, and no value, is a separate space of decks.
      schema:
        type: string
      in: header
    If-Match:
      name: If-Match
      description: Go ahead only if the deck still has this ETag.
      schema:
        type: string
      in: header
    If-None-Match:
      name: If-None-Match
      description: Go ahead only if the deck no longer has this ETag. A GET gives 304 if its reply still has it.
      schema:
        type: string
      in: header
    Idempotency-Key:
      name: Idempotency-Key
      description: A repeat within 24 hours, in the same space, gives the first reply and makes nothing new.
      schema:
        type: string
      in: header
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: From `POST /v1/users`.

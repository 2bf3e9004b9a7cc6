version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - forbidigo
    - gocognit
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - reassign
    - revive
    - thelper
    - unconvert
    - unparam
    - wastedassign
  settings:
    depguard:
      rules:
        rules-are-pure:
          files: ["**/game/*.go", "**/game/**/*.go", "!$test"]
          list-mode: strict
          allow: [blockfall/game, cmp, errors, fmt, iter, math/bits, slices, strings]
        only-the-edges-touch-ebitengine:
          files: ["!**/internal/app/*.go", "!**/input/*.go", "!**/render/*.go"]
          list-mode: lax
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: only app, input and render touch Ebitengine
        only-the-shell-imports-screens:
          files: ["!**/internal/shell/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall/internal/screen/
        only-app-imports-the-shell:
          files: ["!**/internal/app/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall/internal/shell
        view:
          files: ["**/internal/view/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall/internal/store
            - pkg: blockfall/internal/session
        ui:
          files: ["**/internal/ui/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall/internal/store
            - pkg: blockfall/internal/session
        session:
          files: ["**/internal/session/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall/render
            - pkg: blockfall/input
            - pkg: blockfall/internal/ui
            - pkg: blockfall/internal/words
        settings:
          files: ["**/internal/settings/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall/internal/store
        store:
          files: ["**/internal/store/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall/render
            - pkg: blockfall/input
            - pkg: blockfall/internal/sound
            - pkg: blockfall/internal/bot
            - pkg: blockfall/internal/review
            - pkg: blockfall/internal/settings
            - pkg: blockfall/internal/theme
            - pkg: blockfall/internal/words
        task:
          files: ["**/internal/task/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall
    errcheck:
      exclude-functions: ["(*os.File).Close", "os.RemoveAll"]
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      forbid:
        - pattern: ^(float(32|64)|fmt\.Print.*)$
          msg: floats differ between processors, and rules do no I/O
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      - path-except: ^game/
        linters: [forbidigo]
      - path: _test\.go$
        linters: [forbidigo]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [blockfall]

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
        # Each layer may import only itself and those below it. So none reaches the interface, even through another.
        base:
          files: ["**/internal/base/**/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/, golang.org/, blockfall/internal/base]
        ai:
          files: ["**/internal/ai/**/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/, golang.org/, blockfall/game, blockfall/internal/base, blockfall/internal/ai]
        record:
          files: ["**/internal/record/**/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/, golang.org/, blockfall/game, blockfall/internal/base, blockfall/internal/ai, blockfall/internal/record]
        match:
          files: ["**/internal/match/**/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/, golang.org/, blockfall/game, blockfall/internal/base, blockfall/internal/ai, blockfall/internal/record, blockfall/internal/match]
        learn:
          files: ["**/internal/learn/**/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/, golang.org/, blockfall/game, blockfall/internal/base, blockfall/internal/ai, blockfall/internal/record, blockfall/internal/match, blockfall/internal/learn]
        data:
          files: ["**/internal/data/**/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/, golang.org/, blockfall/game, blockfall/internal/base, blockfall/internal/ai, blockfall/internal/record, blockfall/internal/match, blockfall/internal/learn, blockfall/internal/data]
        ui:
          files: ["**/internal/ui/**/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall/internal/desktop
        testkit-is-for-tests:
          files: ["!**/internal/testkit/**/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall/internal/testkit
        only-the-edges-touch-ebitengine:
          files: ["!**/internal/desktop/*.go", "!**/input/*.go", "!**/render/*.go"]
          list-mode: lax
          deny:
            - pkg: github.com/hajimehoshi/ebiten
        only-the-shell-imports-screens:
          files: ["!**/internal/ui/shell/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall/internal/ui/screen/
        only-the-desktop-imports-the-shell:
          files: ["!**/internal/desktop/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall/internal/ui/shell
        painters-store-nothing:
          files: ["**/internal/ui/board/*.go", "**/internal/ui/emblem/*.go", "**/internal/ui/widget/*.go", "**/internal/ui/settings/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: blockfall/internal/data/store
            - pkg: blockfall/internal/data/session
            - pkg: blockfall/internal/data/profile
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

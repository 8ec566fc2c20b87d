version: "2"

run:
  tests: true
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gocritic
    - gocyclo
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    # Imports run one way: app → widgets → games, and app → storage.
    depguard:
      rules:
        games:
          files: ["${base-path}/games/**"]
          deny:
            - { pkg: fyne.io, desc: rules are plain Go }
            - { pkg: recess/app, desc: imports run from app to widgets to games }
            - { pkg: recess/widgets, desc: imports run from app to widgets to games }
            - { pkg: recess/storage, desc: only the app saves }
        games-offline:
          files: ["${base-path}/games/**", "!${base-path}/games/online/**", "!$test"]
          deny:
            - { pkg: os, desc: rules have no files of their own }
            - { pkg: net, desc: only games/online has sockets }
        rooms:
          files: ["${base-path}/games/online/internal/{link,room,wire}/**", "${base-path}/games/online/party/**", "${base-path}/app/internal/game/lobby/**", "!$test"]
          deny:
            - { pkg: recess/games/mines, desc: a room knows no game }
            - { pkg: recess/games/snake, desc: a room knows no game }
            - { pkg: recess/games/raiden, desc: a room knows no game }
        widgets:
          files: ["${base-path}/widgets/**"]
          deny:
            - { pkg: recess/app, desc: imports run from app to widgets to games }
            - { pkg: recess/storage, desc: widgets never save }
        storage:
          files: ["${base-path}/storage/**"]
          deny:
            - { pkg: fyne.io, desc: storage never draws }
            - { pkg: recess/app, desc: storage stands alone }
            - { pkg: recess/games, desc: storage stands alone }
            - { pkg: recess/widgets, desc: storage stands alone }
    gocyclo:
      min-complexity: 20
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    # Unchecked Close, Remove and Print. The preset that excuses missing comments stays off.
    presets: [std-error-handling]

formatters:
  enable: [gofumpt, goimports]
  settings:
    gofumpt:
      module-path: recess
    goimports:
      local-prefixes: [recess]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

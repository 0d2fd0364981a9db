version: "2"

run:
  relative-path-mode: gomod

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - dupl
    - durationcheck
    - errorlint
    - gocritic
    - makezero
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  exclusions:
    presets: [std-error-handling]
  settings:
    errcheck:
      # A bufio.Writer keeps its first error for Flush to return.
      exclude-functions: ["(*bufio.Writer).Write", "(*bufio.Writer).WriteString", "(*bufio.Writer).WriteByte"]
    gocritic:
      disabled-checks: [appendAssign, ifElseChain]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: error-naming
        - name: error-return
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: superfluous-else
        - name: unreachable-code
        - name: var-declaration
        - name: var-naming
    depguard:
      # Imports run one way. Each layer's rule lists the packages of this module that it may use,
      # or those that it may not.
      rules:
        foundations:
          list-mode: lax
          files: ["**/core/dice/*.go", "**/core/grid/*.go", "**/core/param/*.go", "**/core/stable/*.go", "!$test"]
          deny:
            - { pkg: github.com/undercroft-maps/undercroft, desc: "imports run one way: see docs/architecture.md" }
        level:
          list-mode: lax
          files: ["**/core/level/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/dice
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/param
            - github.com/undercroft-maps/undercroft/core/stable
          deny:
            - { pkg: github.com/undercroft-maps/undercroft, desc: "imports run one way: see docs/architecture.md" }
        check:
          list-mode: lax
          files: ["**/core/check/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/level
            - github.com/undercroft-maps/undercroft/core/feature
          deny:
            - { pkg: github.com/undercroft-maps/undercroft, desc: "imports run one way: see docs/architecture.md" }
        steps:
          list-mode: lax
          files: ["**/core/step/*.go", "**/core/connect/*.go", "**/core/populate/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/feature
            - github.com/undercroft-maps/undercroft/core/dice
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/param
            - github.com/undercroft-maps/undercroft/core/level
            - github.com/undercroft-maps/undercroft/core/build
            - github.com/undercroft-maps/undercroft/core/step
            - github.com/undercroft-maps/undercroft/core/stable
          deny:
            - { pkg: github.com/undercroft-maps/undercroft, desc: "imports run one way: see docs/architecture.md" }
        carve:
          list-mode: lax
          files: ["**/core/carve/*.go", "**/core/halls/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/dice
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/param
            - github.com/undercroft-maps/undercroft/core/level
            - github.com/undercroft-maps/undercroft/core/build
            - github.com/undercroft-maps/undercroft/core/step
            - github.com/undercroft-maps/undercroft/core/connect
          deny:
            - { pkg: github.com/undercroft-maps/undercroft, desc: "imports run one way: see docs/architecture.md" }
        plan-and-style:
          list-mode: lax
          files: ["**/core/plan/*.go", "**/core/style/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/feature
            - github.com/undercroft-maps/undercroft/core/dice
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/param
            - github.com/undercroft-maps/undercroft/core/level
            - github.com/undercroft-maps/undercroft/core/build
            - github.com/undercroft-maps/undercroft/core/step
            - github.com/undercroft-maps/undercroft/core/carve
            - github.com/undercroft-maps/undercroft/core/halls
            - github.com/undercroft-maps/undercroft/core/dress
            - github.com/undercroft-maps/undercroft/core/motif
            - github.com/undercroft-maps/undercroft/core/connect
            - github.com/undercroft-maps/undercroft/core/populate
            - github.com/undercroft-maps/undercroft/core/plan
            - github.com/undercroft-maps/undercroft/core/stable
          deny:
            - { pkg: github.com/undercroft-maps/undercroft, desc: "imports run one way: see docs/architecture.md" }
        api:
          files: ["**/core/*.go", "!$test"]
          deny:
            - { pkg: github.com/undercroft-maps/undercroft/core/draw, desc: it is a higher layer }
            - { pkg: github.com/undercroft-maps/undercroft/core/export, desc: it is a higher layer }
        draw:
          files: ["**/core/draw/*.go", "**/core/draw/*/*.go", "!$test"]
          deny:
            - { pkg: github.com/undercroft-maps/undercroft/core/export, desc: it is a higher layer }
        core:
          files: ["**/core/**"]
          deny:
            - { pkg: syscall/js, desc: core runs under plain go test }
            - { pkg: net/http, desc: core knows no server }
            - { pkg: github.com/undercroft-maps/undercroft/wasm, desc: it is a higher layer }
            - { pkg: github.com/undercroft-maps/undercroft/web, desc: it is a higher layer }
        dom:
          files: ["$all", "!**/wasm/page/**"]
          deny:
            - { pkg: honnef.co/go/js/dom, desc: only wasm/page touches the DOM }
        workers:
          files: ["$all", "!**/wasm/edge/**"]
          deny:
            - { pkg: github.com/syumai/workers, desc: only wasm/edge knows Cloudflare }
        first-load:
          files:
            - "**/core/*.go"
            - "**/core/{build,carve,connect,dice,draw,dress,feature,field,grid,halls,hunt,level,link,measure,motif,param,plan,populate,replay,stack,step,style,view,walk}/*.go"
            - "**/wasm/*.go"
            - "**/wasm/{bridge,library,camera,controls,page,paint,session,slider,studio,torch,widget,wire}/**"
            - "!$test"
          deny:
            - { pkg: fmt, desc: adds 140 KB to the first load }
            - { pkg: encoding/json, desc: adds 310 KB to the first load }
            - { pkg: net/url, desc: the browser has URLSearchParams }
            - { pkg: regexp, desc: too large for the first load }
            - { pkg: text/template, desc: too large for the first load }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

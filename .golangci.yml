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
          files: ["**/core/{dice,feature,grid,param,stable}/*.go", "!$test"]
          deny: &module
            - { pkg: github.com/undercroft-maps/undercroft, desc: "imports run one way: see docs/architecture.md" }
        level:
          list-mode: lax
          files: ["**/core/level/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/stable
          deny: *module
        check:
          list-mode: lax
          files: ["**/core/check/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/feature
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/level
          deny: *module
        readers:
          list-mode: lax
          files: ["**/core/{draw,hunt,measure,replay,roomkey,stack}/*.go", "**/core/draw/*/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/draw
            - github.com/undercroft-maps/undercroft/core/feature
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/level
            - github.com/undercroft-maps/undercroft/core/measure
            - github.com/undercroft-maps/undercroft/core/stable
          deny: *module
        steps:
          list-mode: lax
          files: ["**/core/{build,connect,populate,step}/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/build
            - github.com/undercroft-maps/undercroft/core/dice
            - github.com/undercroft-maps/undercroft/core/feature
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/level
            - github.com/undercroft-maps/undercroft/core/param
            - github.com/undercroft-maps/undercroft/core/stable
            - github.com/undercroft-maps/undercroft/core/step
          deny: *module
        carve:
          list-mode: lax
          files: ["**/core/{carve,halls}/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/build
            - github.com/undercroft-maps/undercroft/core/connect
            - github.com/undercroft-maps/undercroft/core/dice
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/level
            - github.com/undercroft-maps/undercroft/core/param
            - github.com/undercroft-maps/undercroft/core/step
          deny: *module
        dress:
          list-mode: lax
          files: ["**/core/{dress,motif}/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/build
            - github.com/undercroft-maps/undercroft/core/dice
            - github.com/undercroft-maps/undercroft/core/feature
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/level
            - github.com/undercroft-maps/undercroft/core/measure
            - github.com/undercroft-maps/undercroft/core/motif
            - github.com/undercroft-maps/undercroft/core/param
            - github.com/undercroft-maps/undercroft/core/populate
            - github.com/undercroft-maps/undercroft/core/stable
            - github.com/undercroft-maps/undercroft/core/step
          deny: *module
        plan-and-style:
          list-mode: lax
          files: ["**/core/{plan,style}/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/build
            - github.com/undercroft-maps/undercroft/core/carve
            - github.com/undercroft-maps/undercroft/core/connect
            - github.com/undercroft-maps/undercroft/core/dice
            - github.com/undercroft-maps/undercroft/core/dress
            - github.com/undercroft-maps/undercroft/core/feature
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/halls
            - github.com/undercroft-maps/undercroft/core/level
            - github.com/undercroft-maps/undercroft/core/motif
            - github.com/undercroft-maps/undercroft/core/param
            - github.com/undercroft-maps/undercroft/core/plan
            - github.com/undercroft-maps/undercroft/core/populate
            - github.com/undercroft-maps/undercroft/core/stable
            - github.com/undercroft-maps/undercroft/core/step
          deny: *module
        view:
          list-mode: lax
          files: ["**/core/view/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/draw
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/level
            - github.com/undercroft-maps/undercroft/core/measure
            - github.com/undercroft-maps/undercroft/core/param
            - github.com/undercroft-maps/undercroft/core/plan
            - github.com/undercroft-maps/undercroft/core/replay
          deny: *module
        story-and-edit:
          list-mode: lax
          files: ["**/core/{edit,story}/*.go", "!$test"]
          allow:
            - github.com/undercroft-maps/undercroft/core/dice
            - github.com/undercroft-maps/undercroft/core/dress
            - github.com/undercroft-maps/undercroft/core/feature
            - github.com/undercroft-maps/undercroft/core/grid
            - github.com/undercroft-maps/undercroft/core/level
            - github.com/undercroft-maps/undercroft/core/measure
            - github.com/undercroft-maps/undercroft/core/motif
            - github.com/undercroft-maps/undercroft/core/param
            - github.com/undercroft-maps/undercroft/core/roomkey
            - github.com/undercroft-maps/undercroft/core/stable
            - github.com/undercroft-maps/undercroft/core/story
            - github.com/undercroft-maps/undercroft/core/view
          deny: *module
        api:
          files: ["**/core/*.go", "!$test"]
          deny:
            - { pkg: github.com/undercroft-maps/undercroft/core/draw, desc: it is a higher layer }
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
            - "**/core/{build,carve,connect,dice,draw,draw/symbol,dress,edit,feature,field,filename,grid,halls,hunt,level,link}/*.go"
            - "**/core/{measure,motif,param,plan,populate,replay,roomkey,snippet,stable,stack,step,story,style,view,walk}/*.go"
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

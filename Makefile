PORT ?= 8080

# The linter is pinned here and built on first use, so it stays out of go.mod.
LINTER_VERSION := v2.12.2
GOLANGCI_LINT ?= build/tools/golangci-lint-$(LINTER_VERSION)/golangci-lint
WEB_TOOLS := web/node_modules/.package-lock.json
BENCH_PEERS := scripts/bench/node_modules/.package-lock.json

.PHONY: run dist package edge test lint test-go test-web test-platforms programs bench profile clean
# Several targets write dist/, and each already uses every core.
.NOTPARALLEL:

run:
	go run ./scripts/site serve -port $(PORT)

dist:
	go run ./scripts/site build

package:
	go run ./scripts/site package

edge:
	go run ./scripts/site edge

test: lint test-go test-web

lint: $(GOLANGCI_LINT) $(WEB_TOOLS)
	$(GOLANGCI_LINT) run ./...
	cd scripts/bench/native && $(abspath $(GOLANGCI_LINT)) run
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run ./wasm/...
	web/node_modules/.bin/tsc -p web
	web/node_modules/.bin/eslint --config web/eslint.config.js web scripts

test-go: programs
	go test ./...

test-web: programs package edge $(WEB_TOOLS)
	cd web && npm test

# Compares the catalogue of links where `make test` does not: on 386, on arm64, in Firefox and in WebKit.
# It needs Linux on amd64, which runs 386 programs itself.
test-platforms: dist $(WEB_TOOLS)
	scripts/install-test-programs.sh qemu-aarch64:qemu-user firefox-esr:firefox-esr \
		WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb
	GOARCH=386 go test ./scripts/catalogue
	GOARCH=arm64 go test -exec qemu-aarch64 ./scripts/catalogue
	cd web && node --test --test-concurrency=1 test/platforms/*.test.js

programs:
	scripts/install-test-programs.sh chromium:chromium tmxrasterizer:tiled pdftotext:poppler-utils

# ARGS picks tables, styles and sizes: make bench ARGS='peers --style bsp'. See ARGS=--help.
bench: edge $(BENCH_PEERS) $(WEB_TOOLS)
	node scripts/bench/main.js $(ARGS)

# Profiles a build that keeps Go's function names: make profile ARGS='style=bsp&width=256'
profile:
	go run ./scripts/site build -names -dir build/profile
	node scripts/bench/profile.js $(subst &,\&,$(ARGS))

clean:
	rm -rf build dist

# Without optimisation the linter builds far sooner, which saves more than it then loses.
build/tools/golangci-lint-%/golangci-lint:
	CGO_ENABLED=0 GOBIN=$(abspath $(@D)) go install -gcflags='github.com/...=-N -l' -ldflags='-s -w' \
		github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$*

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund

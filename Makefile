# docs/building.md describes these targets.

GO ?= go

LINT_VERSION := v2.15.0
LINT_NEEDS_GO := 1.26

EXE := $(shell $(GO) env GOEXE)
LINT_DIR := bin/golangci-lint-$(LINT_VERSION)
LINT := $(LINT_DIR)/golangci-lint$(EXE)

.PHONY: build run test lint prove bench build-deps test-deps

build: build-deps
	$(GO) build -o bin/recess$(EXE) .

run: build
	bin/recess$(EXE) $(ARGS)

# The window tests build Recess, which takes minutes the first time.
test: test-deps
	$(GO) test -timeout 20m ./...

lint: build-deps $(LINT)
	$(LINT) fmt --diff
	$(GO) vet ./...
	$(LINT) run ./...

prove: test-deps
	RECESS_PROVE=1 $(GO) test -count 1 -timeout 3h ./...

# One package at a time, so that no benchmark shares the processor.
bench: build-deps
	$(GO) test -p 1 -run '^$$' -bench . -benchmem -timeout 1h ./...

build-deps:
	@sh packaging/install-deps.sh build

test-deps:
	@sh packaging/install-deps.sh test

$(LINT):
	@echo "Installing golangci-lint $(LINT_VERSION) in $(LINT_DIR). It needs Go $(LINT_NEEDS_GO) or later,"
	@echo "which the go command fetches by itself unless GOTOOLCHAIN is 'local'."
	GOBIN="$(CURDIR)/$(LINT_DIR)" $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

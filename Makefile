# docs/reference/building.md describes these targets.

export GO ?= go

# The latest release, whose Go API must keep working.
RELEASE := dff5f8f

LINT_VERSION := v2.15.0
LINT_NEEDS_GO := 1.26
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
export FYNE_TOOL_VERSION := v1.7.4
export FYNE_CROSS_VERSION := v1.6.1

EXE := $(shell $(GO) env GOEXE)
LINT_DIR := bin/golangci-lint-$(LINT_VERSION)
LINT := $(LINT_DIR)/golangci-lint$(EXE)
APIDIFF_DIR := bin/apidiff-$(APIDIFF_VERSION)
APIDIFF := $(APIDIFF_DIR)/apidiff$(EXE)
FYNE_DIR := bin/fyne-$(FYNE_TOOL_VERSION)
FYNE := $(FYNE_DIR)/fyne$(EXE)

.PHONY: build run test lint api prove bench package apk cross build-deps test-deps package-deps prove-deps

# With no configuration ALSA has no device, so no test is heard.
test prove bench: export ALSA_CONFIG_PATH := /dev/null

# GLFW's Go side does not link on FreeBSD with Wayland in it.
ifeq ($(shell $(GO) env GOOS),freebsd)
export GOFLAGS += -tags=x11
endif

build: build-deps
	$(GO) build -o bin/recess$(EXE) .

run: build
	bin/recess$(EXE) $(ARGS)

# The window tests build Recess, which takes minutes the first time. Go's test cache cannot see
# the sources of a program that a test builds, so it is off.
test: test-deps
	$(GO) test -count 1 -timeout 20m ./...
	$(GO) test -race ./games/online/...

lint: build-deps $(LINT) api
	$(LINT) fmt --diff
	$(GO) vet ./...
	$(GO) vet -tags nosound ./widgets/sound/...
	$(GO) run ./packaging/typecheck
	$(LINT) run ./...

api: build-deps $(APIDIFF)
	APIDIFF="$(CURDIR)/$(APIDIFF)" RELEASE=$(RELEASE) sh packaging/check-api.sh

# Here and in bench, one package at a time, so that no measurement shares the processor.
prove: prove-deps
	PATH="$$PATH:$(CURDIR)/bin/nginx/usr/sbin" RECESS_PROVE=1 $(GO) test -p 1 -count 1 -timeout 3h $(TESTFLAGS) ./...
	sh packaging/fuzz.sh ./...

bench: test-deps
	$(GO) test -p 1 -run '^$$' -bench . -benchmem -timeout 1h ./...

package: package-deps $(FYNE)
	FYNE="$(CURDIR)/$(FYNE)" sh packaging/package.sh $(TARGETS)

apk: $(FYNE)
	FYNE="$(CURDIR)/$(FYNE)" sh packaging/package.sh android

# The apps for macOS and iOS are built by the fyne on PATH.
cross: $(if $(filter Darwin,$(shell uname -s)),$(FYNE))
	PATH="$(CURDIR)/$(FYNE_DIR):$$PATH" sh packaging/cross.sh $(TARGETS)

build-deps test-deps package-deps prove-deps:
	@sh packaging/install-deps.sh $(@:-deps=)

$(FYNE):
	GOBIN="$(CURDIR)/$(FYNE_DIR)" $(GO) install fyne.io/tools/cmd/fyne@$(FYNE_TOOL_VERSION)

$(APIDIFF):
	GOBIN="$(CURDIR)/$(APIDIFF_DIR)" $(GO) install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

$(LINT):
	@echo "Installing golangci-lint $(LINT_VERSION) in $(LINT_DIR). It needs Go $(LINT_NEEDS_GO) or later,"
	@echo "which the go command fetches by itself unless GOTOOLCHAIN is 'local'."
	GOBIN="$(CURDIR)/$(LINT_DIR)" $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

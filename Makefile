export CGO_ENABLED := 0

# A tag such as v1.2.3 names a release. Until there is one, the commit tells builds apart.
TAG     := $(patsubst v%,%,$(shell git describe --tags --match 'v[0-9]*' --dirty 2>/dev/null))
VERSION ?= $(or $(TAG),0.1.0+$(shell git rev-parse --short HEAD 2>/dev/null || echo source))
PREFIX  ?= $(HOME)/.local
TARGETS ?= linux-amd64 linux-arm64 windows-amd64 windows-arm64 darwin-amd64 darwin-arm64

BUILD := go build -trimpath -buildvcs=false -ldflags '-s -w -X main.version=$(VERSION)'
BIN   := bin/blockfall$(shell go env GOEXE)

.PHONY: run build test race arm64 lint bench feel faults screenshots music problems fonts install dist clean

run: build
	$(BIN) $(ARGS)

build:
	$(BUILD) -o $(BIN) ./cmd/blockfall

# -short gives the longest random tests a third of their seeds; "make test SHORT=" plays them all.
# The window's and the router's tests run in real time, so the rest run beside them at a low priority, in the time that they spend waiting.
# A test that is skipped is listed, with its reason.
SHORT ?= -short
TEST  := go test -count 1 -vet off -v $(SHORT)
test: SHELL := bash
test: export GOGC := 400
test:
	@set -o pipefail; { \
		nice -n 19 $(TEST) $$(go list ./... | grep -vx -e blockfall/cmd/blockfall -e blockfall/internal/match/router) & \
		$(TEST) -parallel 3 ./cmd/blockfall ./internal/match/router; windows=$$?; \
		wait $$! && exit $$windows; \
	} | grep --line-buffered -vE '^(=== |PASS$$|\?| *--- PASS)'

# Needs a C compiler. Only packages that start goroutines are run, and the shell's tests run the screens' too.
# The detector makes the bot's search many times slower, so the bot is watched in its own tests alone.
# What is skipped only repeats, at length, the goroutines of the other tests.
RACE    := CGO_ENABLED=1 GOGC=400 go test -race -vet off -short
REPEATS := TestEveryScreensTextFits|TestTwoHundredMatches|TestRandomInputBreaksNothing
race:
	$(RACE) -skip '$(LONG)' ./cmd/bottrain ./internal/ai/bot ./internal/ai/tbp
	$(RACE) -skip '$(REPEATS)' -gcflags 'blockfall/internal/ai/...=-race=false' \
		$(addprefix ./internal/,base/task data/session data/store desktop learn/coach match/netplay match/router ui/play ui/shell)

# The rules, imports, replays and the bot must give the same results on every machine, and arm64 rounds
# some floats differently. Needs qemu-user-static and libc6-arm64-cross. The longest simulations are
# left out: they use no floats, and would take minutes under emulation.
LONG := TestItPlaysUnderEveryChange|TestEveryPlannedMoveLands|TestANetworkSendsMore
LONG := $(LONG)|TestItFindsJustWhatTheEngine|TestUnderLeagueItFindsEverySpin|TestReplayingSeekingAndResuming
LONG := $(LONG)|TestAMatchsReplaySeeks|TestAPuzzlesReplayReaches|TestPeoplesGamesAreRetold
arm64:
	GOOS=linux GOARCH=arm64 go test -exec 'qemu-aarch64-static -L /usr/aarch64-linux-gnu' -skip '$(LONG)' \
		./game/... $(foreach p,record/mode record/imports record/replay ai/moves ai/bot,./internal/$(p)/...)

# The linter's cache holds the paths of files, so each checkout needs its own.
lint: export GOLANGCI_LINT_CACHE := $(CURDIR)/bin/lint-cache
lint:
	go build ./...
	go vet ./...
	golangci-lint run

# One package at a time, so that none disturbs another's timing.
bench:
	go test -p 1 -timeout 0 -run '^$$' -bench '$(or $(BENCH),.)' -benchmem ./game/... ./internal/...

feel: build
	BLOCKFALL_BINARY=$(CURDIR)/$(BIN) go test ./cmd/blockfall -timeout 0 -run '^$$' -bench 'Feel|Play|Sound' -benchtime 1x

faults:
	$(MAKE) test SHORT=
	go test ./internal/ui/shell -timeout 0 -count 1 -v -run RandomInputReaches -rounds 30
	go test ./cmd/blockfall -timeout 0 -count 1 -v -run Fault -kills 200 -monkey 30m

screenshots: build
	go test ./cmd/blockfall -count 1 -run Screenshots -screenshots "$(CURDIR)/docs"
	$(BIN) bot match --rank X --against-rank U --rules league --wins 1 --seed 2 --out bin/match.bfr
	LANGUAGE=en $(BIN) --data-dir bin/no-settings clip bin/match.bfr --out docs/match.gif

problems:
	go run ./cmd/problems prove

# Needs Debian's fonts-noto-cjk and python3-fonttools.
fonts:
	/usr/bin/python3 assets/fonts/subset.py

OUT ?= bin/music
music:
	go run ./cmd/music "$(OUT)"

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(BIN) "$(DESTDIR)$(PREFIX)/bin/"

dist:
	BUILD="$(BUILD)" bash cmd/dist/dist.sh "$(VERSION)" $(TARGETS)

clean:
	rm -rf bin dist

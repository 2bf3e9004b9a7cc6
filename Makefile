export CGO_ENABLED := 0

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PREFIX  ?= $(HOME)/.local
TARGETS ?= linux-amd64 linux-arm64 windows-amd64 windows-arm64 darwin-amd64 darwin-arm64

BUILD := go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)'
BIN   := bin/blockfall$(shell go env GOEXE)

.PHONY: run build test lint bench install dist clean

run: build
	$(BIN) $(ARGS)

build:
	$(BUILD) -o $(BIN) ./cmd/blockfall

test:
	go test ./...

lint:
	go build ./...
	go vet ./...
	golangci-lint run

bench:
	go test -run '^$$' -bench . -benchmem ./...

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(BIN) "$(DESTDIR)$(PREFIX)/bin/"

dist:
	BUILD="$(BUILD)" sh cmd/dist.sh "$(VERSION)" $(TARGETS)

clean:
	rm -rf bin dist

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
	"unicode"
)

// terminal writes as \uXXXX each character that could steer a terminal or reorder its line,
// since names, comments and errors may be a stranger's. JSON keeps its value that way.
// Each write must hold whole characters.
type terminal struct{ out io.Writer }

func (t terminal) Write(text []byte) (int, error) {
	var shown strings.Builder
	for _, r := range string(text) {
		if r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			fmt.Fprintf(&shown, `\u%04x`, r)
		} else {
			shown.WriteRune(r)
		}
	}
	if _, err := io.WriteString(t.out, shown.String()); err != nil {
		return 0, err
	}
	return len(text), nil
}

// progressPace is how often a line of progress is written. Quicker work shows none.
const progressPace = 250 * time.Millisecond

// showProgress keeps a line up to date on a terminal, until stop wipes it. A file or a pipe gets nothing.
// The status is asked for from another goroutine.
func showProgress(to *os.File, status func() string) (stop func()) {
	info, err := to.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return func() {}
	}
	return keepLine(to, status)
}

func keepLine(to io.Writer, status func() string) (stop func()) {
	began := time.Now()
	stopped := make(chan struct{})
	var writer sync.WaitGroup
	writer.Go(func() {
		width := 0
		for {
			select {
			case <-time.After(progressPace):
				line := fmt.Sprintf("%s in %s", status(), time.Since(began).Truncate(time.Second))
				width = max(width, len(line))
				_, _ = fmt.Fprintf(to, "\r%-*s", width, line)
			case <-stopped:
				if width > 0 {
					_, _ = fmt.Fprintf(to, "\r%*s\r", width, "")
				}
				return
			}
		}
	})
	return func() {
		close(stopped)
		writer.Wait()
	}
}

// report prints a command's result: as JSON if that is asked for, and else as text.
func report[T any](out io.Writer, asJSON bool, result T, text string) error {
	if asJSON {
		return json.NewEncoder(out).Encode(result)
	}
	_, err := io.WriteString(out, text)
	return err
}

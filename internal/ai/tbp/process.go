package tbp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"time"
	"unicode"
)

// The ways in which a program fails. Errors wrap one of them.
var (
	ErrCannotStart = errors.New("it cannot be started")
	ErrCrashed     = errors.New("it has ended")
	ErrSilent      = errors.New("it does not answer")
	ErrFlood       = errors.New("it floods its output")
	ErrNoMove      = errors.New("it has no legal move")
	ErrRefused     = errors.New("it refuses the rules")
)

const (
	// Patience is how long a program may take to answer, and twice that to start.
	Patience = 5 * time.Second
	// A program floods if it writes more than this between two answers.
	maxStrayLines = 10_000
	maxStrayBytes = 16 << 20
	// quitGrace is how long it has to obey quit.
	quitGrace = 300 * time.Millisecond
)

// reply is any message of a bot's.
type reply struct {
	suggestion
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// process is a running program, and the lines to and from it.
type process struct {
	cmd     *exec.Cmd
	input   io.WriteCloser
	replies chan reply // closed once failure is set
	failure error
	log     lastLine
	exited  chan struct{}
	stop    sync.Once
}

func launch(command string) (*process, error) {
	cmd, err := commandFor(command)
	if err != nil {
		return nil, err
	}
	p := &process{cmd: cmd, replies: make(chan reply, 16), exited: make(chan struct{})}
	p.cmd.Stderr = &p.log
	p.cmd.WaitDelay = quitGrace
	isolate(p.cmd)
	p.input, err = p.cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	// Wait would close a StdoutPipe with the program's last words still in it.
	output, written := io.Pipe()
	p.cmd.Stdout = written
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		// The outcome is read from ProcessState.
		_ = p.cmd.Wait()
		close(p.exited)
		_ = written.Close()
	}()
	go func() {
		p.failure = p.read(output)
		close(p.replies)
		_ = output.Close()
	}()
	return p, nil
}

// read passes on the messages that a front end knows, until something goes wrong.
func (p *process) read(output io.Reader) error {
	lines := newLineReader(output)
	strays, size := 0, 0
	for {
		line, err := lines.next()
		if errors.Is(err, errLongLine) {
			return fmt.Errorf("%w: %w", ErrFlood, err)
		} else if err != nil {
			return fmt.Errorf("%w (%v)%s", ErrCrashed, p.cmd.ProcessState, p.log.quoted())
		}
		var r reply
		// A move of the wrong shape is skipped later, as one that is not legal.
		_ = json.Unmarshal(line, &r)
		if r.Type != typeInfo && r.Type != typeReady && r.Type != typeError && r.Type != typeSuggestion {
			strays++
			size += len(line)
			if strays > maxStrayLines || size > maxStrayBytes {
				return fmt.Errorf("%w with lines that are no answer", ErrFlood)
			}
			continue
		}
		select {
		case p.replies <- r:
			strays, size = 0, 0
		default:
			return fmt.Errorf("%w with answers that were not asked for", ErrFlood)
		}
	}
}

// send writes lines to the program, and gives up if it has stopped reading. A program
// that has ended shows that in the next await.
func (p *process) send(ctx context.Context, patience time.Duration, lines []byte) error {
	sent := make(chan struct{})
	go func() {
		_, _ = p.input.Write(lines)
		close(sent)
	}()
	select {
	case <-sent:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(patience):
		return fmt.Errorf("%w: it has not read its input for %v", ErrSilent, patience)
	}
}

// await returns the next reply of the wanted type, and skips a few of other types.
func (p *process) await(ctx context.Context, patience time.Duration, wanted messageType) (reply, error) {
	deadline := time.After(patience)
	for range cap(p.replies) {
		select {
		case r, open := <-p.replies:
			switch {
			case !open:
				return r, p.failure
			case r.Type == typeError:
				return r, fmt.Errorf("%w: %.60q", ErrRefused, r.Reason)
			case r.Type == wanted:
				return r, nil
			}
		case <-ctx.Done():
			return reply{}, ctx.Err()
		case <-deadline:
			return reply{}, fmt.Errorf("%w: no %s came in %v", ErrSilent, wanted, patience)
		}
	}
	return reply{}, fmt.Errorf("%w with answers that were not asked for", ErrFlood)
}

// end asks the program to quit, and then kills it and whatever it started.
func (p *process) end() {
	p.stop.Do(func() {
		// It may be past reading, which the kill below takes care of.
		_ = p.send(context.Background(), quitGrace, lineOf(header{typeQuit}))
		_ = p.input.Close()
		select {
		case <-p.exited:
		case <-time.After(quitGrace):
		}
		kill(p.cmd)
		<-p.exited
	})
}

// lastLine keeps the end of what a program writes to standard error.
type lastLine struct{ tail []byte }

func (l *lastLine) Write(data []byte) (int, error) {
	const kept = 400
	l.tail = append(l.tail, data[max(len(data)-kept, 0):]...)
	l.tail = l.tail[max(len(l.tail)-kept, 0):]
	return len(data), nil
}

func (l *lastLine) quoted() string {
	tail := bytes.TrimSpace(l.tail)
	if len(tail) == 0 {
		return ""
	}
	return fmt.Sprintf(", saying %.120q", tail[bytes.LastIndexByte(tail, '\n')+1:])
}

// printable cuts a name to 40 printable characters, so that a stranger's cannot steer
// a terminal or fill a screen.
func printable(name string) string {
	return fmt.Sprintf("%.40s", strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) }), " "))
}

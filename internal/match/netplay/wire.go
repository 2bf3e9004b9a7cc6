package netplay

import (
	"bytes"
	"fmt"

	"blockfall/game"
)

// The limits of what comes in.
const (
	mostLineBytes = 4 << 10
	// A connection may send so many bytes a second, and save up so many.
	bytesASecond = 32 << 10
	mostBytes    = 512 << 10
	// mostLinesAtOnce keeps one connection from holding up a frame.
	mostLinesAtOnce = 256
)

// wire is a connection, cut into messages and held to its limits.
type wire struct {
	Pipe
	unread []byte
	spent  int   // bytes, less what time has paid back
	broken error // why the connection failed, once all before that has been read
}

// receive returns the messages that have come in. An error is the other side's doing, and final.
func (w *wire) receive(elapsed game.Millis) ([]message, error) {
	return w.receiveUpTo(mostLinesAtOnce, elapsed)
}

func (w *wire) receiveUpTo(most int, elapsed game.Millis) (messages []message, err error) {
	w.spent = max(w.spent-bytesASecond*int(min(elapsed, game.Minute))/int(game.Second), 0)
	for len(messages) < most {
		line, rest, whole := bytes.Cut(w.unread, []byte("\n"))
		if len(line) > mostLineBytes {
			return messages, fmt.Errorf("%w: a line is too long", ErrGarbled)
		}
		if whole {
			m, err := parse(line)
			if err != nil {
				return messages, err
			}
			messages, w.unread = append(messages, m), rest
			continue
		}
		var data []byte
		data, w.broken = w.Receive()
		if len(data) == 0 {
			break
		}
		w.spent += len(data)
		if w.spent > mostBytes {
			return messages, ErrFlood
		}
		w.unread = append(w.unread, data...)
	}
	return messages, nil
}

// hangUp says why, and closes the connection.
func (w *wire) hangUp(why byeReason) {
	w.Send(message{Bye: why}.line())
	w.Close()
}

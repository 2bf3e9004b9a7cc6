package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"blockfall/game"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/highlight"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/clip"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
)

type clipCommand struct {
	File    string       `arg:"" help:"A replay: ours, or one that import reads."`
	Out     flagText     `required:"" help:"The file to write: NAME.gif for a stretch, or NAME.png for a moment." placeholder:"FILE"`
	Round   int          `type:"round" help:"In a match, this round. Times then count from its start." placeholder:"N"`
	From    *game.Millis `type:"seconds" help:"Where the stretch starts, or the moment. Default: the game's best moment." placeholder:"SECONDS"`
	To      *game.Millis `type:"seconds" help:"Where the stretch ends, at most 60 seconds later." placeholder:"SECONDS"`
	NoNames bool         `help:"Leave the players' names out."`
	JSON    bool         `help:"Print one JSON object." name:"json"`
}

// clipJSON is the output of clip --json. Scripts rely on its form.
type clipJSON struct {
	File      string         `json:"file"`
	From      game.Millis    `json:"from_ms"`
	To        game.Millis    `json:"to_ms"`
	Bytes     int            `json:"bytes"`
	Highlight highlight.Kind `json:"highlight,omitempty"`
}

// usualClip is the length of a stretch of which only one end is given.
const usualClip = 10 * game.Second

func (f flagText) seconds() (game.Millis, error) {
	const most = 24 * 60 * 60
	seconds, err := strconv.ParseFloat(string(f), 64)
	if err != nil || math.IsNaN(seconds) || seconds < 0 || seconds > most {
		return 0, fmt.Errorf("must be a number of seconds from 0 to %d, not %.40q", most, f)
	}
	return game.Millis(math.Round(seconds * float64(game.Second))), nil
}

func secondsText(m game.Millis) string {
	return strconv.FormatFloat(float64(m)/float64(game.Second), 'f', -1, 64)
}

func (c *clipCommand) isA(extension string) bool {
	return strings.EqualFold(filepath.Ext(string(c.Out)), extension)
}

func (c *clipCommand) check() error {
	switch {
	case !c.isA(".gif") && !c.isA(".png"):
		return usagef("--out must end in .gif or .png, unlike %.40q", c.Out)
	case c.From != nil && c.To != nil && (*c.To < *c.From || *c.To == *c.From && c.isA(".gif")):
		return usagef("--to must be later than --from")
	default:
		return c.Out.checkWritable()
	}
}

func (c *clipCommand) Run(dir dataDir, out io.Writer) error {
	if err := c.check(); err != nil {
		return err
	}
	t, within, err := c.open()
	if err != nil {
		return err
	}
	chosen, err := c.choose(t, within)
	if err != nil {
		return err
	}
	data, err := c.draw(t, chosen.Span, c.style(dir))
	if errors.Is(err, clip.ErrTooLong) {
		return usagef("%w, and that is %s", err, secondsText(chosen.Length()))
	}
	if err != nil {
		return err
	}
	if err := store.WriteFile(string(c.Out), data); err != nil {
		return cannotWrite(string(c.Out), err)
	}
	made := clipJSON{File: string(c.Out), From: chosen.From - within.From, To: chosen.To - within.From, Bytes: len(data), Highlight: chosen.Kind}
	shows := fmt.Sprintf("from %s s to %s s", secondsText(made.From), secondsText(made.To))
	if c.isA(".png") {
		shows = fmt.Sprintf("at %s s", secondsText(made.From))
	}
	return report(out, c.JSON, made, fmt.Sprintf("Wrote %s: %s, %s bytes\n", c.Out, shows, words.Number(len(data))))
}

// open returns the whole replay, and the span of it in which times count.
func (c *clipCommand) open() (t *replay.Timeline, within highlight.Span, err error) {
	asked := part{round: c.Round, player: 1}
	t, foreign, err := openAny(c.File)
	if err == nil && t == nil {
		t, _, err = asked.convert(foreign)
		err = inFile(c.File, err)
	}
	switch {
	case err != nil:
		return nil, within, err
	case !t.IsMatch() && c.Round > 1:
		return nil, within, usagef("--round must be 1, since that is no match")
	case !t.IsMatch() || c.Round == 0:
		return t, highlight.Whole(t), nil
	}
	if _, err := asked.of(t); err != nil {
		return nil, within, err
	}
	return t, highlight.Round(t, slices.Index(t.RoundNumbers(), c.Round)), nil
}

// choose returns what the flags ask for, on the replay's clock. A picture's span has no length.
func (c *clipCommand) choose(t *replay.Timeline, within highlight.Span) (chosen highlight.Highlight, err error) {
	switch {
	case c.From == nil && c.To == nil:
		chosen = highlight.Best(t, within)
		chosen.At = clip.StillOf(chosen)
	case c.From == nil:
		chosen.At = min(within.From+*c.To, within.To)
		chosen.Span = highlight.Span{From: chosen.At - usualClip, To: chosen.At}
	case *c.From > within.Length():
		return chosen, usagef("--from is past the end, which is at %s seconds", secondsText(within.Length()))
	default:
		chosen.At = within.From + *c.From
		chosen.Span = highlight.Span{From: chosen.At, To: within.From + *cmp.Or(c.To, new(*c.From+usualClip))}
	}
	if c.isA(".png") {
		chosen.Span = highlight.Span{From: chosen.At, To: chosen.At}
	}
	chosen.Span = chosen.Within(within)
	return chosen, nil
}

func (c *clipCommand) draw(t *replay.Timeline, span highlight.Span, style clip.Style) ([]byte, error) {
	if c.isA(".png") {
		return clip.PNG(t, span.From, style)
	}
	return clip.GIF(t, span, style)
}

// style returns the player's look. With no data folder, it is the usual one.
func (c *clipCommand) style(dir dataDir) clip.Style {
	path, _ := dir.path()
	data := store.Open(path)
	defer data.Close()
	chosen := settings.Load(untouched{data})
	chosen.ClipNames = chosen.ClipNames && !c.NoNames
	return clip.Style{Words: *chosen.Languages.Words(append([]words.Language{chosen.Language}, words.OfSystem()...)...), Settings: *chosen}
}

// untouched is a data folder whose settings are read, and neither mended nor written.
type untouched struct{ *store.Store }

func (u untouched) ReadSettings() tomldoc.File { return store.PeekSettings(u.Dir()) }

func (untouched) WriteSettings([]tomldoc.Entry, []byte) {}

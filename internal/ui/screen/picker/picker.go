// Package picker lets the player walk their folders, and choose what to import.
package picker

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"blockfall/input"
	"blockfall/internal/base/task"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Screen lists one folder.
type Screen struct {
	env     *screen.Env
	kind    screen.PickKind
	reading task.Task[folder]
	folder  folder
	list    widget.List
}

// New starts in the watched folder, or else in that of downloads.
func New(env *screen.Env, kind screen.PickKind) *Screen {
	p := &Screen{env: env, kind: kind}
	// Abs fails only with no working folder, and then the listing says so.
	home, _ := filepath.Abs(env.Disk.Home)
	starts := []string{filepath.Join(home, "Downloads"), home}
	if watched := env.Profile.Watched().Folder; watched != "" && kind == screen.PickReplays {
		starts = slices.Insert(starts, 0, watched)
	}
	p.open(starts...)
	return p
}

// open lists the first of some folders that can be read, or says why the last cannot.
func (p *Screen) open(paths ...string) {
	disk, kind := p.env.Disk, p.kind
	p.reading.Start(func(context.Context) (f folder) {
		for _, path := range paths {
			f = readFolder(disk, path, kind)
			if f.err == nil {
				break
			}
		}
		return f
	})
}

// Update takes a folder once it is read.
func (p *Screen) Update(in *input.Frame) {
	if p.reading.Poll() {
		left := p.folder.path
		p.folder, p.list = p.reading.Value, widget.List{}
		for i, e := range p.folder.entries {
			p.list.Rows = append(p.list.Rows, e.row(p.env.Words))
			if e.path == left && !e.isUp {
				p.list.Chosen = i
			}
		}
	}
	p.list.Update(in, p.places().list)
}

type places struct{ path, list, buttons render.Rect }

func (p *Screen) places() (at places) {
	body := p.env.Page.UnderHeader()
	room := layout.In(layout.Around(body.Rect, min(body.W, 820), body.H), layout.Tight)
	at.path = room.CutTop(64)
	if p.kind == screen.PickReplays {
		at.buttons = room.CutBottom(44)
	}
	at.list = room.Rect
	return at
}

// Commands lists the rows, and what can be done with the whole folder.
func (p *Screen) Commands(t *widget.Table) {
	w, at := p.env.Words, p.places()
	p.list.Commands(t, at.list, p.choose)
	if p.kind == screen.PickReplays {
		row, unread := layout.Row(at.buttons, layout.Tight, 2), p.folder.path == "" || p.folder.err != nil
		whole := widget.Command{Key: t.Nav(input.Switch), Label: w.Import.Folder, Area: row.Next(), ShowKey: true, Off: unread}
		t.Add(whole, func() { p.env.Go(screen.Import{Folder: p.folder.path}) })
		watch := widget.Command{Key: t.Nav(input.Right), Label: w.Import.Watch, Area: row.Next(), ShowKey: true, Off: unread}
		if p.isWatched() {
			watch.Label, watch.Off = w.Import.Unwatch, false
		}
		t.Add(watch, p.toggleWatch)
	}
	t.BackButton(w.Progress.Back, p.env.GoBack)
}

func (p *Screen) isWatched() bool {
	return p.folder.path != "" && p.folder.path == p.env.Profile.Watched().Folder
}

func (p *Screen) toggleWatch() {
	if p.isWatched() {
		p.env.Profile.Watch("")
	} else {
		p.env.Go(screen.Import{Folder: p.folder.path, Watch: true})
	}
}

func (p *Screen) choose(row int) {
	if e := p.folder.entries[row]; e.isFolder {
		p.open(e.path)
	} else {
		p.env.Go(screen.Import{Folder: p.folder.path, File: e.name})
	}
}

// about says what the folder holds.
func (p *Screen) about() string {
	w := &p.env.Words.Import
	switch {
	case p.folder.err != nil:
		return w.Unlisted
	case p.kind == screen.PickSettings:
		return w.PickSettings
	case p.isWatched():
		return w.Watched
	default:
		return fmt.Sprintf(w.PickReplays, words.Number(p.folder.files))
	}
}

// Draw draws the folder's path over its rows.
func (p *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	at := p.places()
	widget.Header(c, p.env.Page, p.env.Words.Import.Title, c.Theme.Gold)
	widget.Panel(c, at.path)
	lines := layout.Grid(layout.Inset(at.path, layout.Gap, layout.Tight), 0, 1, 2)
	widget.Line(c, endOf(p.folder.path, int(at.path.W/10)), lines.Next(), widget.Strong(c, widget.SmallSize))
	widget.Fitted(c, p.about(), lines.Next(), widget.Quiet(c, widget.SmallSize))
	p.list.Draw(c, at.list, c.Theme.Accent)
	commands.Draw(c)
}

// endOf cuts a long path at its start, since its end says most.
func endOf(path string, most int) string {
	if letters := []rune(path); len(letters) > most {
		return "…" + string(letters[len(letters)-most:])
	}
	return path
}

// Needs looks in on the folder that is being read.
func (p *Screen) Needs() screen.Needs {
	n := screen.PlainPage()
	if p.reading.Running() {
		n.Sleep = screen.Ticking
	}
	return n
}

// Close stops waiting for a folder.
func (p *Screen) Close() { p.reading.Cancel() }

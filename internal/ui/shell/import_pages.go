package shell

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// importPage shows how far an intake has got, and can stop it.
type importPage struct {
	env    *screen.Env
	intake *intake
	stop   func()
}

func (p *importPage) Update(*input.Frame) {}

func (p *importPage) places() (panel, words, meter, button render.Rect) {
	panel = layout.Centred(p.env.Page.Body().Rect, 580, 290)
	room := layout.In(layout.Grown(panel, -layout.Roomy), layout.Pad)
	button, meter = layout.Centred(room.CutBottom(46), 220, 46), room.CutBottom(10)
	return panel, room.Rect, meter, button
}

func (p *importPage) Commands(t *widget.Table) {
	_, _, _, button := p.places()
	w := p.env.Words
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Stop, Label: w.Import.Stop, Area: button}, p.stop)
}

func (p *importPage) Draw(c *render.Canvas, commands *widget.Table) {
	w, in := p.env.Words, p.intake
	panel, text, meter, _ := p.places()
	done := in.all - len(in.unread)
	widget.HuedPanel(c, panel, p.env.HueColor(c))
	for out := widget.Write(c, text); out.Next(); {
		out.Title(w.Import.Title, c.Theme.Gold)
		out.Take(0)
		out.Line(fmt.Sprintf(w.Import.SoFar, words.Number(done), words.Number(in.all)), widget.Plain(c, widget.BodySize))
		out.Paragraph(w.Import.StopKeeps, widget.Quiet(c, widget.SmallSize))
	}
	widget.Meter(c, meter, float64(done)/float64(in.all), c.Theme.Accent)
	commands.Draw(c)
}

func (p *importPage) Needs() screen.Needs {
	n := screen.PlainPage()
	n.NoPaste = true
	return n
}

func (p *importPage) Close() {}

// refusalsPage lists the files that did not come in whole, and says why.
type refusalsPage struct {
	env      *screen.Env
	summary  string
	troubles []fileTrouble // one for each row
	list     widget.List
	next     screen.Route
}

func newRefusalsPage(env *screen.Env, o *outcome, next screen.Route) *refusalsPage {
	p := &refusalsPage{env: env, troubles: o.troubles, next: next}
	p.summary = o.tally(env.Words) + " " + fmt.Sprintf(env.Words.Import.Troubles, len(o.troubles), o.files)
	for _, trouble := range o.troubles {
		p.list.Rows = append(p.list.Rows, widget.ListRow{Text: trouble.file})
	}
	return p
}

func (p *refusalsPage) places() (summary, list, chosen, button render.Rect) {
	body := p.env.Page.UnderHeader()
	room := layout.In(layout.Around(body.Rect, min(body.W, 820), body.H), layout.Tight)
	summary, button, chosen = room.CutTop(60), room.CutBottom(44), room.CutBottom(104)
	return summary, room.Rect, chosen, layout.Centred(button, 280, button.H)
}

func (p *refusalsPage) Update(in *input.Frame) {
	_, list, _, _ := p.places()
	p.list.Update(in, list)
}

func (p *refusalsPage) Commands(t *widget.Table) {
	_, list, _, button := p.places()
	p.list.Commands(t, list, nil)
	goOn := widget.Command{Key: t.Nav(input.Confirm).Or(t.Nav(input.Back)), Hint: p.env.Words.Hints.Select, Label: p.env.Words.Import.GoOn, Area: button, Lit: true}
	t.Add(goOn, func() { p.env.Go(p.next) })
}

// Draw gives the chosen file's trouble under the list.
func (p *refusalsPage) Draw(c *render.Canvas, commands *widget.Table) {
	summary, list, chosen, _ := p.places()
	widget.Header(c, p.env.Page, p.env.Words.Import.Title, c.Theme.Gold)
	widget.Panel(c, summary)
	widget.Centred(c, p.summary, layout.Inset(summary, layout.Gap, 0), widget.Strong(c, widget.SmallSize))
	p.list.Draw(c, list, c.Theme.Bad)
	widget.Panel(c, chosen)
	widget.Centred(c, p.troubles[p.list.Chosen].text, layout.Inset(chosen, layout.Gap, layout.Hair), widget.Plain(c, widget.SmallSize))
	commands.Draw(c)
}

func (p *refusalsPage) Needs() screen.Needs { return screen.PlainPage() }

func (p *refusalsPage) Close() {}

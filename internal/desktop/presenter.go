package desktop

import (
	"crypto/rand"
	"image"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/internal/desktop/direct"
	"blockfall/render"
)

// alwaysOpenGL is the variable that keeps pictures going through OpenGL although that runs on the processor.
const alwaysOpenGL = "BLOCKFALL_OPENGL"

// presenter takes pictures to the window. As a rule Ebitengine draws them. Where its OpenGL is only software,
// they are painted in memory and sent straight to X, and Ebitengine, with nothing drawn, shows nothing.
type presenter struct {
	card   render.Presenter
	chosen bool

	window  *direct.Window // nil while Ebitengine draws
	page    render.Page
	changed []image.Rectangle // and not yet sent
}

// Present repaints what has changed.
func (p *presenter) Present(target *ebiten.Image, c *render.Canvas) {
	if !p.chosen {
		p.chosen = true
		p.window = openDirect()
	}
	if p.window == nil {
		p.card.Present(target, c)
		return
	}
	p.changed = append(p.changed, p.page.Present(c)...)
}

// Touch has the frame shown although nothing changed.
func (p *presenter) Touch() {
	switch {
	case p.window == nil:
		p.card.Touch()
	case len(p.changed) == 0:
		p.changed = append(p.changed, image.Rect(0, 0, 1, 1))
	}
}

// Send ends a frame, and may wait for X. If that fails, Ebitengine draws from the next frame on.
func (p *presenter) Send() {
	if len(p.changed) == 0 {
		return
	}
	err := p.window.Show(p.page.Image(), p.changed)
	p.changed = p.changed[:0]
	if err != nil {
		p.window.Close()
		p.window, p.page = nil, render.Page{}
	}
}

// openDirect returns the window, if it is better drawn without OpenGL and can be.
func openDirect() *direct.Window {
	if os.Getenv(alwaysOpenGL) == "1" || !direct.IsSoftwareGL() {
		return nil
	}
	// Ebitengine does not tell which window is its own, and in a sandbox a process's number proves nothing.
	unique := windowTitle + " " + rand.Text()
	ebiten.SetWindowTitle(unique)
	defer ebiten.SetWindowTitle(windowTitle)
	window, err := direct.Open(unique)
	if err != nil {
		return nil
	}
	return window
}

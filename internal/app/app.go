// Package app is the ebiten.Game: it joins the window, the clock and the
// devices to the screens.
package app

import (
	"context"
	"fmt"
	"image"
	"math"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/input"
	"blockfall/internal/fumen"
	"blockfall/internal/importer"
	"blockfall/internal/mode"
	"blockfall/internal/netplay"
	"blockfall/internal/replay"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/settings"
	"blockfall/internal/shell"
	"blockfall/internal/sound"
	"blockfall/internal/store"
	"blockfall/internal/words"
	"blockfall/render"
)

// Options are what the command line decides for one run. Nil leaves it to the
// player.
type Options struct {
	Start      *mode.Spec       // a game to start at once
	Replay     *replay.Timeline // or a replay to watch
	Import     importer.File    // or another game's replay to take in
	ImportName string
	Pages      []fumen.Page // or a fumen to practise on
	Host       *screen.Host // or a match to host
	Join       string       // or one to join
	Network    netplay.Network
	Seed       *uint64 // for every game of the run
	Fullscreen *bool
	Version    string
	Language   words.Language
	Program    string // a bot to play Versus against
}

// firstShownFrame comes once the window has its first picture.
const firstShownFrame = 3

type app struct {
	stopped   <-chan struct{}
	settings  *settings.Current
	clock     clock
	pacer     *pacer
	window    window
	keys      input.Keymap
	reader    input.Reader
	frame     input.Frame
	shell     *shell.Shell
	needs     screen.Needs
	view      render.View
	canvas    *render.Canvas
	presenter render.Presenter
	copier    *ebiten.Shader
	speaker   *sound.Speaker

	withdrawGLRequest func()
}

// Run opens the window and plays until the player quits or ctx ends.
func Run(ctx context.Context, data *store.Store, options Options) error {
	// Allow spare threads, so that the sound never waits behind the bot's search.
	runtime.GOMAXPROCS(runtime.NumCPU() + 2)
	go skipX11ResizeWait()
	canvas, err := render.NewCanvas()
	if err != nil {
		return err
	}
	go canvas.Prepare()
	data.CatchFatalFaults()
	chosen := settings.Load(data)

	a := &app{stopped: ctx.Done(), canvas: canvas, pacer: newPacer(), settings: chosen, speaker: sound.NewSpeaker(mode.RandomSeed())}
	defer a.pacer.stop()
	a.copier, err = ebiten.NewShader([]byte(copyShader))
	if err != nil {
		return err
	}
	a.withdrawGLRequest = preferDesktopGL()
	a.reader = input.Reader{Keymap: &a.keys, ToUnits: func(p image.Point) (x, y float64) { return a.view.ToUnits(p) }}
	a.shell = shell.New(data, chosen, &a.keys, canvas, sourcesFor(options))
	switch {
	case options.Host != nil:
		a.shell.Go(*options.Host)
	case options.Join != "":
		a.shell.Go(screen.Join{Host: options.Join})
	case options.Start != nil:
		a.shell.Go(screen.Play{Start: session.Start{Spec: *options.Start}})
	case options.Replay != nil:
		a.shell.Go(screen.View{Timeline: options.Replay})
	case options.Import.File != nil:
		a.shell.Import(options.ImportName, options.Import)
	case options.Pages != nil:
		a.shell.Practise(options.Pages)
	}
	defer a.shell.Close()
	a.window = openWindow(&chosen.Window, options.Fullscreen)

	err = ebiten.RunGameWithOptions(a, &ebiten.RunGameOptions{X11ClassName: "Blockfall", X11InstanceName: "blockfall"})
	if err != nil && ebiten.Tick() == 0 {
		return adviseOn(err)
	}
	return err
}

func sourcesFor(options Options) shell.Sources {
	sources := shell.Sources{
		Sources: session.Sources{Now: time.Now, Seed: mode.RandomSeed}, Clipboard: systemClipboard{}, Crashed: printReport,
		Network: options.Network, Version: options.Version, Program: options.Program, Language: options.Language, System: words.OfSystem(),
	}
	if options.Seed != nil {
		sources.Seed = func() uint64 { return *options.Seed }
	}
	return sources
}

func printReport(report, path string) {
	fmt.Fprintln(os.Stderr, report)
	if path != "" {
		fmt.Fprintln(os.Stderr, "blockfall: this report of a fault is in", path)
	}
}

// Update runs once a frame.
func (a *app) Update() error {
	in := &a.frame
	elapsed, stalled := a.clock.lap(time.Now(), a.needs.Live)
	in.Begin(elapsed)
	in.Away = stalled
	a.reader.Read(in, a.view.ToPixels(a.needs.Caret))

	if a.wantsFullscreenToggled(in) {
		a.window.toggleFullscreen()
	}
	filled := a.settings.Window.Fullscreen
	a.shell.Update(in)
	if a.settings.Window.Fullscreen != filled {
		a.window.toggleFullscreen()
	}
	a.needs = a.shell.Needs()
	// Open the speaker late: finding the device takes time that the first picture needs.
	if ebiten.Tick() == firstShownFrame {
		a.speaker.Open()
		a.withdrawGLRequest()
	}
	a.speaker.Play(a.shell.Sound())
	a.window.update(in, a.needs.Live && !in.Pointer.Held)

	if a.leaving() {
		a.window.remember()
		return ebiten.Termination
	}
	a.pacer.plan(a.needs, in, a.settings.Vsync, a.reader.Polling())
	return nil
}

func (a *app) wantsFullscreenToggled(in *input.Frame) bool {
	switch {
	case a.needs.EveryKey:
		return false
	case a.needs.Live:
		return in.TakeAltEnter() || a.keys.Pressed(in, input.Fullscreen)
	default:
		return in.TakeAltEnter() || a.keys.Shortcut(in, input.Fullscreen)
	}
}

func (a *app) leaving() bool {
	select {
	case <-a.stopped:
		return true
	default:
		return a.shell.Quit() || ebiten.IsWindowBeingClosed()
	}
}

// Draw repaints what has changed.
func (a *app) Draw(target *ebiten.Image) {
	a.shell.Draw(a.view)
	a.presenter.Present(target, a.canvas)
	if a.pacer.mustShow {
		a.presenter.Touch()
	}
}

// copyShader takes each pixel as it is. Ebitengine's own also tints it, which software rendering feels.
const copyShader = `//kage:unit pixels
package main

func Fragment(_ vec4, from vec2) vec4 { return imageSrc0UnsafeAt(from) }
`

// DrawFinalScreen copies pixel for pixel, which is sharp and quicker than the
// default's blending.
func (a *app) DrawFinalScreen(window ebiten.FinalScreen, picture *ebiten.Image, _ ebiten.GeoM) {
	size := picture.Bounds().Size()
	options := ebiten.DrawRectShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{picture}}
	window.DrawRectShader(size.X, size.Y, a.copier, &options)
}

// LayoutF asks for one pixel of picture for each pixel of the display.
func (a *app) LayoutF(width, height float64) (float64, float64) {
	scale := displayScale()
	width, height = max(math.Round(width*scale), 1), max(math.Round(height*scale), 1)
	a.view = render.NewView(image.Pt(int(width), int(height)))
	return width, height
}

// Layout completes ebiten.Game. Ebitengine calls LayoutF instead.
func (*app) Layout(width, height int) (int, int) { return width, height }

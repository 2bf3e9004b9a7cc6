// Package desktop is the ebiten.Game: it joins the window, the clock and the
// devices to the screens.
package desktop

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
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/match/netplay"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/imports"
	"blockfall/internal/record/imports/ttc"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/shell"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Options are what the command line decides for one run. Nil leaves it to the
// player.
type Options struct {
	Start      *mode.Spec       // a game to start at once
	Replay     *replay.Timeline // or a replay to watch
	Import     imports.File     // or another game's replay to take in
	ImportName string
	Settings   *ttc.File    // or its settings to offer
	Pages      []fumen.Page // or a fumen to practise on
	Host       *screen.Host // or a match to host
	Announce   func()       // tells of that, once no restart can change its code
	Join       string       // or one to join
	Challenge  screen.Route // or a challenge to try
	Network    netplay.Network
	Connected  func() bool // whether a socket of that network is open
	Seed       *uint64     // for every game of the run
	Fullscreen *bool
	Version    string
	Language   words.Language
	Program    string // a bot to play Versus against
}

// firstShownFrame comes once the window has its first picture.
const firstShownFrame = 3

type app struct {
	stopped   <-chan struct{}
	data      *store.Store
	settings  *settings.Current
	clock     clock
	pacer     *pacer
	window    window
	keys      input.Keymap
	reader    input.Reader
	frame     input.Frame
	shell     *shell.Shell
	needs     screen.Needs
	canvas    *render.Canvas
	presenter presenter
	copier    *ebiten.Shader
	speaker   *sound.Speaker

	understudy understudy
	begin      func() // nil once the first frame has run it
}

// Run opens the window and plays until the player quits or ctx ends.
func Run(ctx context.Context, data *store.Store, options Options) error {
	// Allow spare threads, so that the sound never waits behind the bot's search.
	runtime.GOMAXPROCS(runtime.NumCPU() + 2)
	displays := openDisplays()
	go skipX11ResizeWait()
	canvas := render.NewCanvas()
	go canvas.Prepare()
	data.CatchFatalFaults()
	chosen := settings.Load(data)
	loadMappings(data)

	a := &app{stopped: ctx.Done(), data: data, canvas: canvas, pacer: newPacer(displays), settings: chosen, speaker: sound.NewSpeaker()}
	defer a.pacer.stop()
	copier, err := ebiten.NewShader([]byte(copyShader))
	if err != nil {
		return err
	}
	a.copier = copier
	a.reader = input.Reader{Keymap: &a.keys, ToUnits: func(p image.Point) (x, y float64) { return a.shell.View().ToUnits(p) }}
	a.shell = shell.New(data, chosen, &a.keys, canvas, sourcesFor(options))
	defer a.shell.Close()
	a.understudy.needed, a.understudy.step = options.Connected, a.stepUnseen
	defer a.understudy.dismiss()
	a.window = openWindow(&chosen.Window, options.Fullscreen)

	request := preferDesktopGL()
	defer request.withdraw()
	// The first screen may start a bot program, so it waits until OpenGL has been chosen.
	a.begin = func() {
		request.withdraw()
		openFirstScreen(a.shell, options)
	}
	err = ebiten.RunGameWithOptions(a, &ebiten.RunGameOptions{X11ClassName: "Blockfall", X11InstanceName: "blockfall"})
	if err != nil && ebiten.Tick() == 0 {
		return request.explain(err)
	}
	return err
}

func openFirstScreen(s *shell.Shell, options Options) {
	switch {
	case options.Host != nil:
		options.Announce()
		s.Go(*options.Host)
	case options.Join != "":
		s.Go(screen.Join{Host: options.Join})
	case options.Challenge != nil:
		s.Go(options.Challenge)
	case options.Start != nil:
		s.Go(screen.Play{Start: session.Start{Spec: *options.Start}})
	case options.Replay != nil:
		s.Go(screen.View{Timeline: options.Replay})
	case options.Import.File != nil:
		s.Import(options.ImportName, options.Import)
	case options.Settings != nil:
		s.Go(screen.ImportSettings{File: options.Settings})
	case options.Pages != nil:
		s.Practise(options.Pages)
	}
}

func sourcesFor(options Options) shell.Sources {
	sources := shell.Sources{
		Sources: session.Sources{Now: time.Now, Seed: mode.RandomSeed}, Clipboard: systemClipboard{}, Crashed: printReport,
		Network: options.Network, Version: options.Version, Program: options.Program, Language: options.Language, System: words.OfSystem(),
	}
	// With no home folder, the picker starts in the working one.
	home, _ := os.UserHomeDir()
	sources.Disk = screen.Disk{Home: home, Open: os.DirFS}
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
	a.understudy.Lock()
	defer a.understudy.Unlock()
	defer a.understudy.expectFrame()
	if a.begin != nil {
		a.begin()
		a.begin = nil
	}
	in := a.beginFrame()
	a.reader.Read(in, a.shell.View().ToPixels(a.needs.Caret))
	tellOfUnknown(a.data, in.UnknownPads)

	if a.wantsFullscreenToggled(in) {
		a.window.toggleFullscreen()
	}
	filled := a.settings.Window.Fullscreen
	a.shell.Update(in)
	if a.settings.Window.Fullscreen != filled {
		a.window.toggleFullscreen()
	}
	if ebiten.IsWindowBeingClosed() {
		a.shell.CloseWindow()
	}
	a.needs = a.shell.Needs()
	// Open the speaker late: finding the device takes time that the first picture needs.
	if ebiten.Tick() == firstShownFrame {
		a.speaker.Open()
	}
	a.speaker.Play(a.shell.Sound())
	for _, rumble := range a.shell.TakeRumbles() {
		rumble.Play()
	}
	a.window.update(in, a.needs.Live && !in.Pointer.Held && !a.shell.MouseSteers())

	if a.leaving() {
		a.window.remember()
		return ebiten.Termination
	}
	a.pacer.plan(a.needs, in, a.settings.Vsync, a.reader.Polling())
	return nil
}

func (a *app) beginFrame() *input.Frame {
	elapsed, stalled := a.clock.lap(time.Now(), a.needs.Live)
	a.frame.Begin(elapsed)
	a.frame.Away = stalled
	return &a.frame
}

// stepUnseen lets time pass for the screens, with no input and no picture. It must not touch the window.
func (a *app) stepUnseen() {
	away := a.frame.Away
	in := a.beginFrame()
	in.Away = in.Away || away
	in.StopRepeats()
	a.shell.Update(in)
	a.needs = a.shell.Needs()
	a.speaker.Play(a.shell.Sound())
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
		return a.shell.Quit()
	}
}

// Draw repaints what has changed.
func (a *app) Draw(target *ebiten.Image) {
	defer a.presenter.Send()
	a.understudy.Lock()
	defer a.understudy.Unlock()
	a.shell.Draw()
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
	a.pacer.beforeShowing()
	size := picture.Bounds().Size()
	options := ebiten.DrawRectShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{picture}}
	window.DrawRectShader(size.X, size.Y, a.copier, &options)
}

// LayoutF asks for one pixel of picture for each pixel of the display.
func (a *app) LayoutF(width, height float64) (float64, float64) {
	scale := displayScale()
	width, height = max(math.Round(width*scale), 1), max(math.Round(height*scale), 1)
	a.understudy.Lock()
	defer a.understudy.Unlock()
	a.shell.Resize(image.Pt(int(width), int(height)))
	return width, height
}

// Layout completes ebiten.Game. Ebitengine calls LayoutF instead.
func (*app) Layout(width, height int) (int, int) { return width, height }

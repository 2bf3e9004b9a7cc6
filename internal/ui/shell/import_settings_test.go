package shell

import (
	"errors"
	"io/fs"
	"testing"
	"testing/fstest"

	"blockfall/game/fall"
	"blockfall/internal/record/imports/ttc"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	settingsscreen "blockfall/internal/ui/screen/settings"
)

const (
	plainTTC = `{"handling":{"das":6,"arr":0,"sdf":41,"cancel":false,"may20g":true},` +
		`"controls":{"style":"custom","custom":{"moveLeft":["KEYF"],"moveRight":["KEYB"]}}}`
	// awkwardTTC gets every note that custom keys can, and more rows than fit a page.
	awkwardTTC = `{"handling":{"das":30,"arr":1,"dcd":2,"sdf":12,"safelock":false},"controls":{"style":"custom","custom":{` +
		`"moveLeft":["KEYH","KEYG"],"moveRight":["KEYL"],"softDrop":["KEYU"],"hardDrop":["KEYK"],"hold":["SHIFTLEFT"],` +
		`"rotateCCW":["LAUNCHAPPLICATION1","ESCAPE","KEYL","CONTROLRIGHT","NUMPADENTER","BACKSPACE","NUMPAD7"]}}}`
	unknownTTC = `{"controls":{"style":"other"}}`
)

func (r *rig) offerSettings(text string) *rig {
	r.t.Helper()
	route, isSettings, err := settingsRoute(fstest.MapFS{"My config.TTC": {Data: []byte(text)}}, "My config.TTC")
	if !isSettings || err != nil {
		r.t.Fatalf("not taken for settings: %v", err)
	}
	r.Go(route)
	return r
}

// tourHands visits the page that imports settings.
func tourHands(r *rig, see func(string)) {
	for _, text := range []string{plainTTC, awkwardTTC, unknownTTC} {
		r.Go(screen.Home{})
		r.offerSettings(text)
		see("")
		see("Right Down Down Down Down Down Down Down")
	}
	r.do("Escape")
}

func TestImportedSettingsAreShownAndChangeNothingUntilApplied(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	before := r.settings()
	r.offerSettings(plainTTC).shows("Repeat delay (DAS)|167 ms|»|100 ms", "Move left|←|»|F").hides("Hard drop")
	r.click("Cancel").hides("Apply").offerSettings(plainTTC).do("Escape").offerSettings(plainTTC).do("Right Enter")
	want(t, "nothing has changed", r.reopened().settings() == before, true)

	r.offerSettings(plainTTC).do("Enter").shows("from TETR.IO are saved")
	r = r.reopened().start(mode.Zen.Default()).do("3000ms +F 100ms")
	played := r.game()
	want(t, "handling", played.Handling(), fall.Handling{DAS: 100, DropGuard: 130, NoDASCancel: true, SoftDropFirst: true})
	piece, _ := played.Piece()
	want(t, "the piece's column", piece.Corner().X, 0)
	r.offerSettings(plainTTC).shows("Nothing changes").hides("Apply")
}

func TestALongListOfImportedSettingsScrollsToItsEnd(t *testing.T) {
	t.Parallel()
	r := newRig(t).offerSettings(awkwardTTC).shows("500 ms is out of range").hides("|Hint|")
	for range 20 {
		r.do("Down")
	}
	current[*settingsscreen.Import](r.shows("Gravity (Practice)|G|»|None"))
}

func TestOnlyAFileWithTheEndingIsTakenForSettings(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{"game.ttr": {Data: []byte(plainTTC)}, "font.ttc": {Data: []byte("ttcf")}}
	_, isSettings, err := settingsRoute(files, "game.ttr")
	want(t, "a replay is left to others", !isSettings && err == nil, true)
	_, isSettings, err = settingsRoute(files, "font.ttc")
	want(t, "a font is refused", isSettings && errors.Is(err, ttc.ErrForeign), true)
}

func TestSettingsAreImportedByTheButtonAndByADrop(t *testing.T) {
	t.Parallel()
	files, r := fstest.MapFS{"config.ttc": {Data: []byte(plainTTC)}}, newRig(t)
	r.env.Disk = screen.Disk{Home: t.TempDir(), Open: func(string) fs.FS { return files }}
	r.Go(screen.Settings{})
	r.click("Handling").click("TETR.IO import").until("0ms", func() bool { return r.has("config.ttc") })
	r.click("config.ttc").until("0ms", func() bool { return r.has("Apply") }).click("Apply")
	current[*settingsscreen.Screen](r.shows("100 ms"))

	r = newRig(t)
	r.dropFiles(files)
	r.until("0ms", func() bool { return r.has("Apply") }).click("Apply")
	want(t, "DAS", r.settings().Handling[0].DAS, 100)
}

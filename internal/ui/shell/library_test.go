package shell

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
)

// inLibrary opens it from Practice, once any board that was left has come in.
func (r *rig) inLibrary() *rig {
	r.env.Tasks.Wait()
	return r.do("0ms").click(r.env.Words.Library.Title)
}

func (r *rig) saveAs(name string) *rig { return r.inLibrary().chord("S").write(name).do("Enter") }

func (r *rig) positionNames() string {
	var names []string
	for _, p := range r.env.Sessions.Library() {
		names = append(names, p.Name)
	}
	return strings.Join(names, "|")
}

// undoAll returns each position that undo goes back through.
func (r *rig) undoAll() (states []string) {
	for len(states) < 2 || states[len(states)-1] != states[len(states)-2] {
		states = append(states, r.state())
		r.click(r.env.Words.Practice.Undo)
	}
	return states
}

func TestAPositionIsSavedFoundOpenedRenamedCopiedAndDeleted(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).do("300ms").pasteText(cannonFumen()).do("300ms PageDown 300ms").stroke(2, 2).do("300ms C Space")
	cannon := r.state()
	r.saveAs("Cannon, second bag").shows("It is in your library.", "on page 2").do("Escape")
	past := r.undoAll()
	r.do("Space").saveAs("TKI 연습").do("Escape Space").saveAs("Cannon, second bag")
	want(t, "a taken name is numbered", r.positionNames(), "Cannon, second bag 2|TKI 연습|Cannon, second bag")
	want(t, "its own name replaces", r.chord("S").do("Enter").positionNames(), "Cannon, second bag 2|TKI 연습|Cannon, second bag")

	r = r.reopened().start(mode.Practice.Default()).inLibrary().write("BAG can").hides("TKI").do("Down").chord("C").settle()
	pages, err := fumen.Decode(r.systemClipboard().text)
	want(t, "the copy", err == nil && strings.HasPrefix(cannon, strings.Join(strings.Fields(pages[0].Board.String()), " ")), true)
	want(t, "opened", r.do("Enter").shows("PAGE 2 OF").state(), cannon)
	want(t, "its undo", fmt.Sprint(r.undoAll()), fmt.Sprint(past))

	r.inLibrary().write("연").do("Enter")
	opened := r.state()
	r = r.do("P").click("Save and leave").reopened().do("Enter P")
	want(t, "the one that was opened goes on", r.state(), opened)
	r.inLibrary().write("연").chord("R").write("Flat top").do("Enter").write("x").shows("No name has").do("Backspace")
	r.write("flat").do("Delete").shows("Delete Flat top for good?").do("Delete")
	want(t, "left", strings.Trim(r.reopened().positionNames(), "|"), "Cannon, second bag 2|Cannon, second bag")
}

func TestAGamepadAloneSavesSearchesAndOpens(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).do("0ms padUp padStart")
	saved := r.state()
	for !r.isLit("Library") {
		r.do("padDown")
	}
	r.do("padA padA padA padStart padRight padA")
	want(t, "names", r.positionNames(), "My positionA|My position")
	r.do("padRB padRight padA").hides("|My position|").do("padY padLeft padUp padA padDown padX padX")
	want(t, "opened", r.positionNames()+r.do("padA").hides("Save this board").state(), "My positioO"+saved)
}

func TestABoardThatIsLeftWithoutANameWaitsAndIsNotLostToTheNext(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).do("0ms Space")
	left := r.state()
	r = r.do("P").click("Save and leave").reopened().do("Enter P")
	want(t, "resumed", r.state()+r.inLibrary().positionNames(), left)
	r.start(mode.Practice.Default()).do("0ms C Space").inLibrary().shows("Unnamed", "without a name")
	want(t, "opened", r.do("Enter").state(), left)
	r.saveAs("Kept")
	r.withNewSeeds()
	for range session.MostUnnamed + 2 {
		r.start(mode.Practice.Default()).do("0ms Space").env.Tasks.Wait()
	}
	want(t, "names", r.positionNames(), strings.Repeat("|", session.MostUnnamed)+"Kept")
}

func TestAReleasedPracticeSaveComesIntoTheLibraryWhole(t *testing.T) {
	t.Parallel()
	for _, release := range []string{"release-1", "release-2"} {
		open := func() *rig {
			dir := t.TempDir()
			if err := os.CopyFS(dir, os.DirFS("../../../testdata/"+release+"/data")); err != nil {
				t.Fatal(err)
			}
			return rigIn(t, dir)
		}
		before := open()
		save, _ := before.store.Saved(store.SlotFor(mode.Practice.Default()))
		before.Go(screen.Resume{Save: save})
		before.awaitOpening().click(before.env.Words.Play.Resume)

		r := open().start(mode.Practice.Default()).do("0ms")
		r.click(r.env.Words.Practice.Garbage).env.Tasks.Wait()
		r = r.reopened().start(mode.Practice.Default()).inLibrary().do("Down Enter")
		book := func(r *rig) string {
			if open := r.session().Fumen; open.Book != nil {
				return fmt.Sprint(open.Page, open.Text)
			}
			return ""
		}
		want(t, release+" has pages", book(r) != "", release == "release-2")
		want(t, release+", its pages", book(r), book(before))
		want(t, release+", its undo", fmt.Sprint(r.undoAll()), fmt.Sprint(before.undoAll()))
	}
}

func TestASaveNeverDestroysAnotherPosition(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).do("0ms Space")
	first := r.state()
	r.saveAs("First").do("Enter").pasteText(cannonFumen()).inLibrary().chord("S").hides("First").hides("replace").do("Enter")
	want(t, "after a paste", r.positionNames(), "My position|First")
	want(t, "the first", r.write("first").do("Enter").state(), first)

	r.do("Space").inLibrary().chord("S").shows("First", "replace").do("Enter Escape Space").inLibrary().chord("S").do("Enter")
	want(t, "after it is replaced twice", r.positionNames(), "First|||My position")
	want(t, "what was replaced", r.write("unnamed").do("Down Enter").state(), first)

	r.pasteText(fumenOf("", lopsided)).saveAs("Other")
	want(t, "an unnamed one that was pasted over", r.positionNames(), "Other|First|||My position")
}

func TestALookThroughTheLibraryLeavesNoReplayNoQuestionAndNoPause(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).do("0ms Space").saveAs("One").do("Escape Space").saveAs("Two")
	for _, name := range []string{"one", "two", "one"} {
		r.write(name).do("Enter 3300ms").inLibrary()
	}
	r.do("Delete").shows("for good?").do("Escape").hides("for good?").shows("Save this board")
	r.do("Delete Down").hides("for good?")
	want(t, "play goes on", r.do("Escape").Needs().Live, true)
	want(t, "a pause stays", r.do("P").inLibrary().do("Escape").Needs().Live, false)
	replays, _ := filepath.Glob(filepath.Join(r.reopened().dir, "replays", "*"+replay.Extension))
	want(t, "replays", len(replays), 0)
	want(t, "names", r.positionNames(), "Two|One")
}

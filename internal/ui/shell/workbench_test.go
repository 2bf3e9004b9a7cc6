package shell

import (
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen/review"
	"blockfall/internal/ui/trying"
)

// pasteBoards pastes a fumen that has a page for each board.
func (r *rig) pasteBoards(boards ...string) *rig {
	r.t.Helper()
	var pages []fumen.Page
	for _, rows := range boards {
		grid, err := game.ParseGrid(rows)
		if err != nil {
			r.t.Fatal(err)
		}
		pages = append(pages, fumen.Page{Board: grid})
	}
	return r.pasteText(fumen.BookOf(pages).Text)
}

func (r *rig) deal(queue string) *rig { return r.do("E").write(queue).do("Enter") }

func (r *rig) chord(letter string) *rig { return r.do("+Control " + letter + " -Control") }

func TestPracticeDealsAPatternAndRestartDrawsFromItAgain(t *testing.T) {
	t.Parallel()
	r, queues := playing(t, mode.Practice).withNewSeeds().deal("t, [sz]p2 *!"), map[string]bool{}
	for range 10 {
		piece, _ := r.game().Piece()
		queue := piece.Kind.String() + game.Letters(r.game().Queue().Pieces()[:9]...)
		bag := []byte(queue[3:])
		slices.Sort(bag)
		if queue[:3] != "TSZ" && queue[:3] != "TZS" || string(bag) != "IJLOSTZ" {
			t.Errorf("got %s", queue)
		}
		queues[queue] = true
		r.do("Space R")
	}
	want(t, "different queues", len(queues), 10)
	r.deal("[sz").shows("That is no pattern", "has no ]", "Deal")
}

func TestPracticeMirrorsAndAddsGarbageAndUndoTakesBothBack(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).pasteBoards("J......... JJJ....XXX").deal("SL")
	before := r.state()
	want(t, "mirrored", r.chord("F").state(), ".........L XXX....LLL .ZJ")
	rows := strings.Fields(r.chord("G").state())
	want(t, "the new row", strings.Count(rows[2], "X"), 9)
	want(t, "undone", r.do("U U").state(), before)
}

func TestPracticeSolvesAndTheSolutionFollowsPlay(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).pasteBoards("XXXXXX.... XXXXXX....").deal("OSO")
	plain := r.picture().Len()
	r.chord("S").until("0ms", func() bool { return r.picture().Len() > plain })
	want(t, "hidden again", r.chord("S").picture().Len(), plain)
	r.pasteBoards("X.XXXXXXXX XXXXXXX.XX").deal("OOOOOOOOOOOO").chord("S")
	r.until("10ms", func() bool { return r.has("have no perfect clear") })
}

func TestPracticeSolvesWithPiecesThatAreNotDealtYet(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice)
	want(t, "too few are dealt for four rows", len(r.game().Queue().Pieces()) < 9, true)
	r.do("1000ms") // the screen fades in
	r.chord("S").until("0ms", func() bool {
		_, framed := r.readWell()
		return framed != moves.Board{}
	})
	for range 10 {
		_, framed := r.do("200ms").readWell()
		all := new(bot.Searcher).Placements(new(bot.See(r.game())))
		i := slices.IndexFunc(all, func(p moves.Placement) bool { return p.Footprint() == framed })
		if i < 0 {
			t.Fatalf("no piece fills %v", framed)
		}
		r.placeByKeys(new(*r.game()), all[i])
	}
	want(t, "perfect clears", r.game().Stats().PerfectClears, 1)
}

func TestAPastedDiagramIsBuiltAsAnOutline(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).chord("B")
	r.until("10ms", func() bool { return r.has("nothing to build") })
	r.pasteBoards("...JJJ.... L..ZZJS... LTTTZZSSXX LLTIIIISXX").chord("B")
	r.until("10ms", func() bool { return r.has("YOUR DIAGRAM") })
	current[*trying.Screen](r.awaitTrainer().followScreen().shows("Well done"))
	r.do("Escape").shows("Build it")
}

func TestAFumensPagesFollowPlay(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).pasteBoards("X.........", "X.........", "....OO.... X...OO....", "X.........").deal("OO").shows("PAGE 1 OF 4")
	r.placeByKeys(new(*r.game()), moves.Placement{Kind: game.O, X: 4})
	r.shows("PAGE 3 OF 4").do("Space").shows("PAGE 3 OF 4").do("U U").shows("PAGE 1 OF 4")
}

func TestAPositionIsKeptAsADrillAndPracticeIsReviewed(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).pasteBoards("XXX...XXXX XXXX.XXXXX").deal("TIO").chord("D").shows("among your drills")
	drills := r.reopened().env.Profile.Drills()
	if len(drills) != 1 || game.Letters(drills[0].Challenge.Start.Queue[:3]...) != "TIO" || drills[0].Challenge.Start.Board != r.game().Board() {
		t.Errorf("got %+v", drills)
	}
	r.do("Space Space").chord("R")
	current[*review.Review](r)
	want(t, "pieces after the review", r.do("Escape").game().Stats().Pieces, 2)
}

package fumen

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
)

// The published fumens are other people's, so they are not in this repository.
func TestPublishedFumens(t *testing.T) {
	data, err := os.ReadFile(cmp.Or(os.Getenv("BLOCKFALL_FUMENS"), "../../../../shared/data/fumens.jsonl"))
	if err != nil {
		t.Skip("BLOCKFALL_FUMENS names no file of cases")
	}
	for line := range bytes.Lines(data) {
		var c struct {
			Text, Comment string
			Pages         int
			Board         []string
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		pages, err := Decode(c.Text)
		if err != nil {
			t.Errorf("%.60s: %v", c.Text, err)
		} else if len(pages) != c.Pages || pages[0].Comment != c.Comment || !slices.Equal(strings.Fields(pages[0].Board.String()), c.Board) {
			t.Errorf("%.60s: got %d pages, %q and\n%s", c.Text, len(pages), pages[0].Comment, &pages[0].Board)
		}
	}
}

func randomPages(seed uint64, n int) (pages []Page) {
	r := game.NewRand(seed, 0)
	comments := []string{"", "#Q=[T](I)OSZJL;then", "한글 100% 😀 é+/", "a\nb"}
	var page Page
	for range n {
		for range r.Below(3) * r.Below(30) {
			page.Board.Set(game.Point{X: r.Below(game.Width), Y: r.Below(Rows)}, game.Kind(r.Below(9)))
		}
		page.Piece = fall.Piece{Kind: r.Piece(), Rotation: fall.Rotation(r.Below(4)), At: game.Point{X: r.Below(10) - 1, Y: r.Below(Rows) - 1}}
		if !onField(page.Piece) {
			page.Piece = fall.Piece{}
		}
		if r.Below(3) == 0 {
			page.Comment = comments[r.Below(len(comments))]
		}
		page.Stays = len(pages)%3 == 2
		pages = append(pages, page)
	}
	return pages
}

func encode(tb testing.TB, pages []Page) string {
	tb.Helper()
	text, err := Encode(pages)
	if err != nil {
		tb.Fatal(err)
	}
	return text
}

func TestWhatIsEncodedDecodesAlike(t *testing.T) {
	for seed := range uint64(100) {
		// More blank pages than one digit can count come first.
		pages := append(make([]Page, seed+seed/50*40), randomPages(seed, 20)...)
		if got, err := Decode(encode(t, pages)); err != nil || !slices.Equal(got, pages) {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

// The npm package tetris-fumen 1.1.3 wrote this from pages of ours: every piece in
// every rotation, a quiz that goes through hold, and the rise, mirror and no-lock flags.
func TestAFumenFromTheReferenceEncoder(t *testing.T) {
	data, err := os.ReadFile("testdata/reference.json")
	if err != nil {
		t.Fatal(err)
	}
	var want struct {
		Text  string
		Pages []struct{ Board, Comment string }
	}
	if err := json.Unmarshal(data, &want); err != nil {
		t.Fatal(err)
	}
	pages, err := Decode(want.Text)
	if err != nil || len(pages) != len(want.Pages) {
		t.Fatalf("got %d pages and %v", len(pages), err)
	}
	for i, p := range pages {
		if got := strings.Join(strings.Fields(p.Board.String()), " "); got != want.Pages[i].Board || p.Comment != want.Pages[i].Comment {
			t.Errorf("page %d: got %q and %q, want %+v", i+1, got, p.Comment, want.Pages[i])
		}
	}
}

func TestAFumenIsFoundAsPeopleShareIt(t *testing.T) {
	pages := randomPages(4, 6)
	whole := encode(t, pages)
	head, tail := whole[:50], whole[50:]
	if !strings.Contains(whole, "+") && !strings.Contains(whole, "/") {
		t.Fatal("the sample has no digit that a link escapes")
	}
	for name, text := range map[string]string{
		"a link":                   "https://example.org/?" + head + "?" + tail + "#english.js",
		"a parameter":              "https://example.org/#?d=" + whole + "&page=2",
		"an escaped link":          "https://example.org/?f=" + url.QueryEscape(whole),
		"another letter":           "m" + whole[1:],
		"a sentence":               "Try (" + whole + "), it works.",
		"a question":               "Seen " + whole + "? It is good.",
		"wrapped and indented":     "\ufeff" + head + " \r\n  " + tail + "\r\n",
		"rewrapped at a ?":         head + "? " + tail,
		"a sentence under it":      whole + "\nWhat do you think?",
		"a paragraph after":        whole + "\n\nthanks",
		"a link's last slash":      whole + "/",
		"another fumen after it":   whole + " v115@vhAAgH",
		"another on the next line": whole + "\nv115@vhAAgH",
	} {
		if got, err := Decode(text); err != nil || !slices.Equal(got, pages) {
			t.Errorf("%s: got %d pages and %v", name, len(got), err)
		}
	}
}

func TestWhatIsNoFumenIsNamed(t *testing.T) {
	many := encode(t, make([]Page, MaxPages))
	for text, want := range map[string]error{
		"": ErrNone, "hello": ErrNone, "v110@7eAA4G": ErrOldVersion, "see https://tinyurl.com/abc": ErrShortLink,
		"v115@": ErrCutShort, "v115@vhAAg": ErrCutShort, "v115@vhBAgH": ErrCutShort, "v115@AAAgH": ErrDamaged, "v115@vhABAA": ErrDamaged,
		many: nil, many + "vhAAgH": ErrTooLarge, strings.Repeat(" ", MaxTextBytes+1): ErrTooLarge,
	} {
		if _, err := Decode(text); !errors.Is(err, want) {
			t.Errorf("%.30q: got %v, want %v", text, err, want)
		}
	}
	if _, err := Encode(make([]Page, MaxPages+1)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("encoding too many pages: got %v", err)
	}
}

func TestWordsAfterAFumenAreNoPartOfIt(t *testing.T) {
	for _, whole := range []string{"v115@bhC8DeC8JeAgH", "v115@bhC8DeC8KeAgH", encode(t, randomPages(4, 6))} {
		want, _ := Decode(whole)
		for _, gap := range []string{"\n", "\r\n  ", "? ", "?", "?\n"} {
			for _, words := range []string{"Opener", "thanks", "Threads", "ok", "I", "PCO", "TKI3", "4wide", "DTCannon", "Opener\nby\nBo", "why? thanks", "Good luck"} {
				got, err := Decode(whole + gap + words)
				if err != nil || !slices.Equal(got, want) {
					t.Errorf("%.20s with %q: got %d pages and %v", whole, gap+words, len(got), err)
				}
			}
		}
	}
}

func TestAFumenThatIsCutShortIsRefusedWhateverFollows(t *testing.T) {
	for _, text := range []string{
		"v115@bhC8DeC8JeA\nOpener", "v115@bhC8DeC8\nthanks", "v115@vhBAgH? ok", "v115@bhC8DeC8JeAgH\nvh",
		"v115@bhC8DeC8JeAgH\nbhC8De", "v115@bhC8DeC8JeAgH?vhAAg", "v115@vhMAgH" + strings.Repeat("AgH", 12) + "?bhzh",
	} {
		if pages, err := Decode(text); err == nil {
			t.Errorf("%q: got %d pages", text, len(pages))
		}
	}
}

func TestALastRunMayBeTooLong(t *testing.T) {
	for _, text := range []string{"v115@bhC8DeC8KeAgH", "v115@bhC8DeC8TeAgH", "v115@bhC8DeC8K8AgH", "v115@bhC8DeC8KeAgHvhAAgH"} {
		pages, err := Decode(text)
		if err != nil || strings.TrimSpace(pages[len(pages)-1].Board.String()) != "XXX....XXX" {
			t.Errorf("%s: got %v and %v", text, pages, err)
		}
	}
}

func TestAPageThatDoesNotLockDealsNothing(t *testing.T) {
	pages, err := Decode("v115@vhDVom1af1uBTtB")
	if err != nil {
		t.Fatal(err)
	}
	again, _ := Decode(encode(t, pages))
	for page, want := range []string{"TO", "TO", "TO", "O"} {
		got := game.Letters(DealOf(pages, page).Pieces...)
		if got != want || again[page] != pages[page] {
			t.Errorf("page %d deals %s, and came back as %+v", page+1, got, again[page])
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(encode(f, randomPages(1, 3)))
	f.Add("see d115%40vhB?AgH\nAgH.")
	f.Fuzz(func(t *testing.T, text string) {
		pages, err := Decode(text)
		if err != nil {
			return
		}
		again, err := Decode(encode(t, pages))
		if err != nil || len(again) != len(pages) {
			t.Fatalf("%d pages came back as %d: %v", len(pages), len(again), err)
		}
		for i, p := range pages {
			// A comment may lose its end, if it was not escaped as tightly.
			if again[i].Board != p.Board || again[i].Piece != p.Piece || again[i].Stays != p.Stays || !strings.HasPrefix(p.Comment, again[i].Comment) {
				t.Fatalf("page %d came back as %+v", i+1, again[i])
			}
		}
	})
}

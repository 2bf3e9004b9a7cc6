package words

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
)

func TestTheFirstKnownLanguageOfTheSystemIsChosen(t *testing.T) {
	t.Parallel()
	for names, want := range map[string]Language{
		"": English, "C": English, "ko-KR en-US": Korean, "en-US ko-KR": English, "fr-FR ko-KR": Korean, "kok-IN": English,
		"KO": Korean, "ko_KR.UTF-8": Korean, "ko.UTF-8": Korean, "en_IE@euro ko": English, "en- ko": English, "system ja": Japanese,
		"ja_JP.eucJP": Japanese, "es-419": Spanish, "es_MX.UTF-8": Spanish, "pt_BR": Portuguese, "pt-PT": Portuguese,
		"zh": Simplified, "zh_CN.UTF-8": Simplified, "zh-SG": Simplified, "zh-hans": Simplified, "zh-Hans-HK": Simplified,
		"zh_TW.UTF-8": Traditional, "zh-HK": Traditional, "zh-MO": Traditional, "ZH-HANT": Traditional, "zh-Hant-CN": Traditional,
	} {
		var wishes []Language
		for name := range strings.FieldsSeq(names) {
			l, _ := ParseLanguage(name)
			wishes = append(wishes, l)
		}
		if got := new(Shelf).First(wishes...); got != want {
			t.Errorf("%q: got %v, want %v", names, got, want)
		}
	}
}

func TestWhatIsNoLanguageIsRefused(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]bool{"system": true, "fr": true, "klingon": false, "": false, "12": false} {
		if _, ok := ParseLanguage(name); ok != want {
			t.Errorf("%q: got %v", name, ok)
		}
	}
}

// shelfWith returns a shelf with one file of the player's.
func shelfWith(t *testing.T, name, text string) (Shelf, []notice.Notice) {
	t.Helper()
	doc, err := tomldoc.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	var shelf Shelf
	notices := shelf.Add(tomldoc.File{Name: name, Doc: doc})
	return shelf, notices
}

func TestAFileAddsALanguageAndEnglishFillsItsGaps(t *testing.T) {
	t.Parallel()
	shelf, notices := shelfWith(t, "FR", `name = "Français"
[menu]
quit = "Quitter"
Stay = ""
Sections = ["Jouer"]
[Modes.sprint]
Variants.40.Title = "40 lignes"
[Options]
"handling.das" = { Title = "Délai" }
`)
	w := shelf.Words("de", "fr-CA")
	got := []string{
		w.Menu.Quit, w.Menu.Stay, w.Menu.Sections[0], w.Menu.Sections[1], w.Modes["sprint"].Variants["40"].Title, w.Modes["sprint"].Variants["40"].About,
		w.Options["handling.das"].Title, shelf.Words(Korean).Options[languageSetting].Values["fr"], English.Words().Menu.Quit,
	}
	want := []string{"Quitter", "Stay", "Jouer", "Journey", "40 lignes", "The distance that players compare.", "Délai", "Français", "Quit"}
	if diff := cmp.Diff(want, got); diff != "" || notices != nil {
		t.Error(diff, notices)
	}
}

func TestAFileCorrectsALanguageOrGivesItARegion(t *testing.T) {
	t.Parallel()
	for name, languages := range map[string]int{"ko": len(BuiltIn()), "ko_KP": len(BuiltIn()) + 1} {
		shelf, _ := shelfWith(t, name, "[Menu]\nQuit = '나가기'")
		w := shelf.Words("ko-KP")
		if w.Menu.Quit != "나가기" || w.Menu.Stay != Korean.Words().Menu.Stay || len(shelf.Languages()) != languages {
			t.Errorf("%s: got %q and %q, among %v", name, w.Menu.Quit, w.Menu.Stay, shelf.Languages())
		}
	}
}

func TestALineThatCannotBeUsedIsNamedAndStaysEnglish(t *testing.T) {
	t.Parallel()
	shelf, notices := shelfWith(t, "fr", `[Versus]
Player = "Joueur %s"
Status = "En %[2]d, manche %[1]d"
Wins = "%s gagne à 100 %"
Nonsense = "Rien"
You_few = "Vous"
[Review]
Better = "Le {meilleur} va {where}."
`)
	want := []notice.Notice{
		{Trouble: notice.WrongBlanks, Key: "review.better", Detail: "{better} {where}"},
		{Trouble: notice.UnknownLine, Key: "versus.nonsense"},
		{Trouble: notice.WrongBlanks, Key: "versus.player", Detail: "%d"},
		{Trouble: notice.WrongBlanks, Key: "versus.wins", Detail: "%s"},
		{Trouble: notice.UnknownLine, Key: "versus.you_few"},
	}
	w := shelf.Words("fr").Versus
	if diff := cmp.Diff(want, notices); diff != "" || w.Player != "Player %d" || fmt.Sprintf(w.Status, 1, 3) != "En 3, manche 1" {
		t.Error(diff, w.Player, w.Status)
	}
	_, notices = shelfWith(t, "my words", "name = 'Mine'")
	if len(notices) != 1 || notices[0].Trouble != notice.NoLanguage {
		t.Errorf("a file with any name gave %v", notices)
	}
}

func TestACountTakesTheFormOfItsLanguage(t *testing.T) {
	t.Parallel()
	shelf, _ := shelfWith(t, "ru", `[Goals]
lines = "{n} линий"
lines_one = "{n} линия"
lines_few = "{n} линии"
`)
	var got []string
	for _, l := range []Language{"ru", English} {
		w := shelf.Words(l)
		for _, n := range []int{1, 3, 11, 21} {
			got = append(got, w.Counted(w.Goals["lines"], n))
		}
	}
	want := []string{"1 линия", "3 линии", "11 линий", "21 линия", "Clear a row.", "Clear 3 rows.", "Clear 11 rows.", "Clear 21 rows."}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestACopyOfABuiltInFileReadsAsAPlayersOwn(t *testing.T) {
	t.Parallel()
	for _, l := range BuiltIn() {
		shelf, notices := shelfWith(t, "fr", string(builtInFile(l)))
		if diff := cmp.Diff(builtInLines(l), shelf.own["fr"]); diff != "" || notices != nil {
			t.Errorf("%s: %s %v", l, diff, notices)
		}
	}
}

func FuzzLanguageFile(f *testing.F) {
	f.Add("[Versus]\nStatus = '%[2]d %[1]d'\n[Goals]\nlines_few = '{n}'")
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := tomldoc.Parse([]byte(text))
		if err != nil {
			return
		}
		var shelf Shelf
		shelf.Add(tomldoc.File{Name: "fr", Doc: doc})
		status := shelf.Words("fr").Versus.Status
		if said := fmt.Sprintf(status, 1, 2); strings.Contains(said, "%!") && !strings.Contains(status, "%%!") {
			t.Errorf("%q gives %q", status, said)
		}
	})
}

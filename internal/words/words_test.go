package words

import (
	"reflect"
	"strings"
	"testing"

	"blockfall/input"
	"blockfall/internal/mode"
)

func TestTheCatalogueIsComplete(t *testing.T) {
	w, err := English()
	if err != nil {
		t.Fatal(err)
	}
	var check func(path string, v reflect.Value)
	check = func(path string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Struct:
			for field, value := range v.Fields() {
				check(path+"."+field.Name, value)
			}
		case reflect.Map:
			for key, value := range v.Seq2() {
				check(path+"."+key.String(), value)
			}
		default:
			if v.String() == "" {
				t.Errorf("%s is missing", path)
			}
		}
	}
	check("words", reflect.ValueOf(*w))
	for a := range input.ActionCount {
		if w.Actions[a.String()] == "" {
			t.Errorf("action %v has no text", a)
		}
	}
	for id := range mode.Count {
		m := id.Mode()
		for _, v := range m.Variants {
			if text := w.Modes[m.Name]; text.Title == "" || len(m.Variants) > 1 && text.Variants[v.Name].Title == "" {
				t.Errorf("%s %s has no text", m.Name, v.Name)
			}
		}
	}
}

func TestFigures(t *testing.T) {
	got := []string{
		Number(0), Number(999), Number(1_002_030), Clock(62_005), Clock(3_723_450),
		Ratio(1, 0, 2), Ratio(2, 3, 2), Gap(-1500, Number), Gap(7, Number),
		Percent(999, 1000), Percent(0, 0), Seconds(1560),
	}
	const want = "0 999 1,002,030 1:02.005 1:02:03.450 — 0.67 −1,500 +7 99% — 1.560"
	if strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

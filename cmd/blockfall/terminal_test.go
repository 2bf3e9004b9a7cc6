package main

import (
	"encoding/json"
	"strings"
	"testing"

	"blockfall/internal/record/fumen"
)

func TestAStrangersTextDoesNotSteerTheTerminal(t *testing.T) {
	t.Parallel()
	const (
		steering = "\u202e\u009b\x1b\u2066\x7f"
		comment  = "한글 a" + steering + "b"
	)
	text, err := fumen.Encode([]fumen.Page{{Comment: comment}})
	if err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{
		{"fumen", "decode", text}, {"fumen", "decode", "--json", text},
		{"verify", comment}, {"verify", "--json", comment}, {"review", comment}, {"--" + comment},
	} {
		got := headless(t, args...)
		printed := got.out + got.complaint
		if strings.ContainsAny(printed, steering) || !strings.Contains(printed, `한글 a\u202e`) {
			t.Errorf("%q printed %q", args, printed)
		}
	}
	var parsed struct{ Pages []pageJSON }
	err = json.Unmarshal([]byte(headless(t, "fumen", "decode", "--json", text).out), &parsed)
	if err != nil || parsed.Pages[0].Comment != comment {
		t.Errorf("got %+v and %v", parsed, err)
	}
}

package widget

import (
	"image"
	"strings"
	"testing"

	"blockfall/render"
)

func TestALineEndsWhereItsLanguageAllows(t *testing.T) {
	t.Parallel()
	c := render.NewCanvas()
	for _, tt := range []struct{ fits, rest, want string }{
		{"Make a T-s", "pin", "Make a|T-spin"},
		{"줄을 지우고 기다", "립니다", "줄을 지우고|기다립니다"},
		{"消したいのです", "。次へ", "消したいので|す。次へ"},
		{"先消除方块", "，再转", "先消除方|块，再转"},
		{"これが正解「", "Tスピン」", "これが正解|「Tスピン」"},
		{"消します。 次へ", "進む", "消します。次へ|進む"},
		{"IOTSZJLIOT", "SZJL", "IOTSZJLIOT|SZJL"},
	} {
		c.Begin(render.NewView(image.Pt(960, 720), 1), render.Look{})
		style := render.Style{Size: 20}
		style.MaxWidth = c.TextWidth(tt.fits, style) + 1
		Paragraph(c, tt.fits+tt.rest, 0, 20, style)
		var got []string
		for line := range c.Lines() {
			got = append(got, line.Text)
		}
		if strings.Join(got, "|") != tt.want {
			t.Errorf("got %q, want %s", got, tt.want)
		}
	}
}

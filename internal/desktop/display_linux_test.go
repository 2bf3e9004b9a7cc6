package desktop

import (
	"testing"
	"time"

	"github.com/jezek/xgb/randr"
)

func TestTheFastestDisplayThatNamesARateSetsThePace(t *testing.T) {
	t.Parallel()
	office := randr.ModeInfo{DotClock: 148_500_000, Htotal: 2200, Vtotal: 1125}
	gaming := randr.ModeInfo{DotClock: 356_400_000, Htotal: 2200, Vtotal: 1125}
	virtual := randr.ModeInfo{Width: 1280, Height: 800}
	if got := shortestInterval([]randr.ModeInfo{virtual, office, gaming}); got != time.Second/144 {
		t.Errorf("got %v", got)
	}
	if got := shortestInterval([]randr.ModeInfo{virtual}); got != time.Second/60 {
		t.Errorf("with no rate, got %v", got)
	}
}

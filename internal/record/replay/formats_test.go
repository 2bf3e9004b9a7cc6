package replay

import (
	"testing"

	"blockfall/internal/testkit/fields"
)

func TestTheHeaderHasTheFieldsOfItsVersion(t *testing.T) {
	t.Parallel()
	fields.Hold(t, "bfr", formatVersion, fields.OfJSON[header](t))
}

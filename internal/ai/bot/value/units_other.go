//go:build !amd64 || purego

package value

func hasVectors() bool { return false }

func weighByVectors(*[NetFeatureCount]row, []Feature, *row, *row) int32 {
	panic("value: this processor has no vector form")
}

package session

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"maps"

	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
)

// mostVerdictBytes bounds the verdicts of one review, unpacked.
const mostVerdictBytes = 64 << 20

// pausedReview is a review that has begun and not ended.
type pausedReview struct {
	Ending profile.Ending `json:"ending"`
	Pieces int            `json:"pieces"`
	Graded int            `json:"graded"`
	// Packed is a verdict for each piece, as gzipped JSON. That of one which is not graded yet is empty.
	Packed []byte `json:"verdicts"`
	// Method is the coach.Method of those verdicts.
	Method int `json:"method,omitempty"`
}

// pausedReviews is keyed by profile.Ending.Key.
type pausedReviews map[string]pausedReview

// verdicts unpacks the verdicts. If that fails, or they are another method's, the review starts again.
func (p pausedReview) verdicts() (known []coach.Verdict) {
	if p.Method != coach.Method {
		return nil
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(p.Packed))
	if err != nil || json.NewDecoder(io.LimitReader(unpacked, mostVerdictBytes)).Decode(&known) != nil {
		return nil
	}
	return known
}

// pause stores how far a review has got, unless it had got further before.
func (m *Manager) pause(e profile.Ending, pieces int, moves []coach.Move) {
	verdicts, graded := make([]coach.Verdict, len(moves)), 0
	for i := range moves {
		if moves[i].IsGraded() {
			verdicts[i] = moves[i].Verdict
			graded++
		}
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	// Neither can fail in memory, and without its verdicts a review only starts again.
	_ = errors.Join(json.NewEncoder(packer).Encode(verdicts), packer.Close())
	paused := pausedReview{
		Ending: e, Pieces: pieces, Graded: graded, Packed: packed.Bytes(), Method: coach.Method,
	}
	m.paused.Change(func(before pausedReviews) pausedReviews {
		key := paused.Ending.Key()
		if before[key].Method == coach.Method && paused.Graded < before[key].Graded {
			return before
		}
		return store.With(before, key, paused)
	})
}

func (m *Manager) forgetPaused(e profile.Ending) {
	if _, ok := m.paused.Get()[e.Key()]; !ok {
		return
	}
	m.paused.Change(func(before pausedReviews) pausedReviews {
		after := maps.Clone(before)
		delete(after, e.Key())
		return after
	})
}

// ResumeReviews goes on with the reviews that the last run left, once their file is read. Call it every frame.
func (m *Manager) ResumeReviews() {
	select {
	case <-m.paused.Loaded():
	default:
		return
	}
	if m.resumed {
		return
	}
	m.resumed = true
	for _, p := range m.paused.Get() {
		if m.jobs[p.Ending] == nil {
			m.joinBacklog(p.Ending, p.Pieces)
		}
	}
}

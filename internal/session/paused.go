package session

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"maps"

	"blockfall/internal/replay"
	"blockfall/internal/review"
)

// mostVerdictBytes bounds the verdicts of one review, unpacked.
const mostVerdictBytes = 64 << 20

// pausedReview is a review that the program's end cut short.
type pausedReview struct {
	Result replay.Result `json:"result"`
	// Packed is the verdicts so far, as gzipped JSON.
	Packed []byte `json:"verdicts"`
}

type pausedReviews map[replay.ID]pausedReview

// verdicts unpacks the verdicts. If that fails, the review starts again.
func (p pausedReview) verdicts() (known []review.Verdict) {
	unpacked, err := gzip.NewReader(bytes.NewReader(p.Packed))
	if err != nil || json.NewDecoder(io.LimitReader(unpacked, mostVerdictBytes)).Decode(&known) != nil {
		return nil
	}
	return known
}

// pause stores how far a review has got.
func (m *Manager) pause(r *review.Review) {
	verdicts := make([]review.Verdict, len(r.Moves))
	for i := range r.Moves {
		verdicts[i] = r.Moves[i].Verdict
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	// Neither can fail in memory, and without its verdicts a review only starts again.
	_ = errors.Join(json.NewEncoder(packer).Encode(verdicts), packer.Close())
	id, paused := r.ID, pausedReview{r.Result, packed.Bytes()}
	m.paused.Change(func(before pausedReviews) pausedReviews { return with(before, id, paused) })
}

func (m *Manager) forgetPaused(id replay.ID) {
	if _, ok := m.paused.Get()[id]; !ok {
		return
	}
	m.paused.Change(func(before pausedReviews) pausedReviews {
		after := maps.Clone(before)
		delete(after, id)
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
	for id, p := range m.paused.Get() {
		m.runReview(id, p.Result, true, func() (*replay.Replay, error) { return m.store.Find(id, p.Result.Score, p.Result.Time) })
	}
}

package router

import (
	"context"
	"time"

	"blockfall/internal/base/task"
)

// sleep waits, and reports whether ctx has lasted that long.
func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// outlast returns a context that ends some time after ctx does.
func outlast(ctx context.Context, by time.Duration) context.Context {
	later, cancel := context.WithCancel(context.Background())
	context.AfterFunc(ctx, func() { time.AfterFunc(by, cancel) })
	return later
}

// await makes a call that cannot be cancelled, and stops waiting for it when ctx ends.
func await[T any](ctx context.Context, work *task.Group, call func() (T, error)) (T, error) {
	var none, value T
	if ctx.Err() != nil {
		return none, ctx.Err()
	}
	ended := make(chan error, 1)
	work.Go(func(context.Context) {
		var err error
		value, err = call()
		ended <- err
	})
	select {
	case err := <-ended:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

package task

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each returns what some work gives for the numbers from 0 up to a count, worked out on all cores.
func Each[T any](count int, work func(i int) T) []T {
	return EachWith(count, func() struct{} { return struct{}{} }, func(_ struct{}, i int) T { return work(i) })
}

// EachWith is Each for work that needs a tool which is not for concurrent use. Each core makes its own.
func EachWith[Tool, T any](count int, newTool func() Tool, work func(tool Tool, i int) T) []T {
	results := make([]T, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			tool := newTool()
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				results[i] = work(tool, i)
			}
		})
	}
	workers.Wait()
	return results
}

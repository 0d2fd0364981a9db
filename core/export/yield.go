package export

import (
	"io"
	"runtime"
)

// An export yields as it writes and as it reports progress. WebAssembly never interrupts a goroutine,
// so a collection that has begun might otherwise never end, and memory grow with all that is allocated.

type yieldingWriter struct{ io.Writer }

func (w yieldingWriter) Write(bytes []byte) (int, error) {
	runtime.Gosched()
	return w.Writer.Write(bytes)
}

// yielding returns a function that passes progress on, if there is anyone to tell.
func yielding(progress func(done, total int)) func(done, total int) {
	return func(done, total int) {
		runtime.Gosched()
		if progress != nil {
			progress(done, total)
		}
	}
}

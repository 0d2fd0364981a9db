// Command resumes leaves functions and comes back to them in each way that the runtime can.
package main

import "runtime"

func main() {
	println(deep(20000), recovered(3), recovered(9), relayed(50), collected())
	println(moved(300), woven(20))
	println(failure(func() { _ = second(&link{}).next }))
	println(failure(func() { _ = []int{1, 2}[deep(2)] }))
}

// deep outgrows its stack many times.
func deep(n int) int {
	if n == 0 {
		return 0
	}
	if n%3 == 0 {
		return deep(n-1) + 2
	}
	return deep(n-1) + 1
}

// recovered runs its deferred calls, after a panic if n is past the list's end.
func recovered(n int) (sum int) {
	list := []int{1, 2, 3, 4}
	for range 2 {
		defer func() {
			if sum *= 2; recover() != nil {
				sum++
			}
		}()
	}
	for i := range n {
		sum += list[i]
	}
	return sum
}

// relayed changes goroutine in the middle of two loops.
func relayed(n int) (sum int) {
	numbers := make(chan int)
	go func() {
		defer close(numbers)
		for i := range n {
			if i%2 == 0 {
				numbers <- i
			}
		}
	}()
	for number := range numbers {
		sum += number
	}
	return sum
}

type link struct{ next *link }

//go:noinline
func second(l *link) *link { return l.next.next }

// failure gives the message of a panic, which it meets just after a collection.
func failure(try func()) (message string) {
	defer func() {
		runtime.GC()
		message = recover().(error).Error()
	}()
	try()
	return "none"
}

// moved holds pointers into its own frame and to the heap, in nested loops, while its stack moves and the heap is swept.
func moved(n int) (sum int) {
	var own [4]int
	for i := range n {
		mine, kept := &own[i%4], escaped(i)
		for j := range 3 {
			if *mine += deep(i * j * 10); i%50 == j {
				runtime.GC()
				_ = escaped(-1)
			}
		}
		sum += *kept + *mine%7
	}
	return sum
}

//go:noinline
func escaped(n int) *int { return &n }

// woven has a loop with two ways in.
func woven(n int) (sum int) {
	if n%2 == 0 {
		goto middle
	}
top:
	sum += deep(n * 100)
middle:
	if n--; n > 0 {
		goto top
	}
	return sum
}

// collected is stopped by the collector while it builds a list.
func collected() (length int) {
	var head *link
	for i := range 1000 {
		if head = (&link{head}); i%250 == 0 {
			runtime.GC()
		}
	}
	for ; head != nil; head = head.next {
		length++
	}
	return length
}

// Command resumes leaves functions and comes back to them in each way that the runtime can.
package main

import "runtime"

func main() {
	println(deep(20000), recovered(3), recovered(9), relayed(50), collected())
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

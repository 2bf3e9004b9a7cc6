package coach

// Method numbers the way in which grades and accuracy are worked out. It is stored with each
// review, since figures from two methods cannot be compared. The first release stored none.
const Method = 3

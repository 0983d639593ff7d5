# Times glmnet, quantreg and base R on the job in the working folder, and prints JSON.
suppressMessages(for (name in c("glmnet", "quantreg", "jsonlite")) library(name, character.only = TRUE))
options(warn = -1)
# Without this, glmnet ends a path early once the fit stops improving.
invisible(glmnet.control(fdev = 0, devmax = 1))

doubles <- function(file) readBin(file, "double", file.size(file) / 8)
job <- read_json("job", simplifyVector = TRUE)
y <- doubles("y")
m <- length(y)
X <- matrix(doubles("X"), m, byrow = TRUE)
with_ones <- cbind(1, X)
# glmnet scales y to unit variance, which changes the meaning of a ridge penalty.
ridge_lambdas <- job$lambdas * sqrt(mean((y - mean(y))^2))

path <- function(...) list(glmnet = function() {
  fit <- glmnet(X, y, standardize = FALSE, ...)
  list(weights = fit$beta, biases = fit$a0)
})
validation <- function(...) list(cv.glmnet = function() {
  cv.glmnet(X, y, standardize = FALSE, foldid = job$folds + 1, ...)
  list()
})
single <- function(solver) function() {
  found <- solver(with_ones, y)$coefficients
  list(weights = found[-1], biases = found[1])
}

peers <- switch(job$kind,
  "lasso-path" = path(lambda = job$lambdas / 2),
  "lasso-cv" = validation(lambda = job$lambdas / 2),
  "ridge-path" = path(alpha = 0, lambda = ridge_lambdas),
  "ridge-cv" = validation(alpha = 0, lambda = ridge_lambdas),
  "least-squares" = list("R .lm.fit" = single(.lm.fit)),
  "lad" = list(
    "quantreg fn" = single(rq.fit.fnb),
    "quantreg br" = if (m <= 5000) single(rq.fit.br),
    "quantreg pfn" = if (m > 5000) single(rq.fit.pfn)
  ),
  "logistic" = path(family = "binomial", alpha = 0, lambda = 2 * job[["lambda"]] / m),
  "logistic-l1-path" = path(family = "binomial", lambda = job$lambdas / m)
)

measure <- function(name) {
  seconds <- numeric()
  while (length(seconds) < 3 || sum(seconds) < 0.5) {
    start <- Sys.time()
    answer <- peers[[name]]()
    seconds <- c(seconds, as.numeric(Sys.time()) - as.numeric(start))
  }
  result <- list(name = unbox(name), ms = unbox(1000 * median(seconds)))
  if (length(answer) == 0) return(result)
  c(result, list(weights = unname(t(as.matrix(answer$weights))), biases = unname(answer$biases)))
}

cat(toJSON(lapply(names(Filter(Negate(is.null), peers)), measure), digits = I(17)))

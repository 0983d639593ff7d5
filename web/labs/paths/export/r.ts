import { literal, objectiveOf, type Recipe, script, wrapped } from "./recipe.ts";

const vector = (texts: string[]) => `c(${wrapped(texts.map(literal))})`;

const DUMMIES = `dummies <- function(name) {
  values <- data[[name]]
  if (!is.character(values)) return(as.matrix(data[name]))
  labels <- sort(unique(values), method = "radix")[-1]
  columns <- outer(values, labels, "==") + 0
  structure(columns, dimnames = list(NULL, sprintf("%s: %s", name, labels)))
}
X <- do.call(cbind, lapply(features, dummies))`;

function reading({ file, delimiter, columns, categories }: Recipe): string {
  const settings = [
    literal(file),
    ...(delimiter === "," ? [] : [`sep = ${literal(delimiter)}`]),
    'encoding = "UTF-8"',
    "check.names = FALSE",
    'na.strings = c("", "NA")',
    'colClasses = "character"',
  ];
  const read = `data <- read.csv(${wrapped(settings)})`;
  if (!columns) {
    return script(
      read,
      "X <- sapply(data[-ncol(data)], as.numeric)",
      `y <- ${categories.length > 0 ? "data[[ncol(data)]]" : "as.numeric(data[[ncol(data)]])"}`,
    );
  }
  return script(
    read,
    `features <- ${vector(columns.features)}`,
    `target <- ${literal(columns.target)}`,
    "data <- na.omit(data[c(features, target)])",
    `numbers <- ${categories.length > 0 ? `setdiff(names(data), ${vector(categories)})` : "names(data)"}`,
    "data[numbers] <- lapply(data[numbers], as.numeric)",
    categories.some((name) => name !== columns.target) ? DUMMIES : "X <- as.matrix(data[features])",
    "y <- data[[target]]",
  );
}

/** Lines that leave the bias and the weights of Z in `b`. */
function fitting({ positives, penalty, deficient }: Recipe): string[] {
  if (!penalty && positives)
    return ["b <- coef(glm(y ~ Z, binomial, control = list(epsilon = 1e-12, maxit = 100)))"];
  if (!penalty && !deficient) return ["b <- coef(lm(y ~ Z, tol = 1e-12))"];
  if (!penalty) {
    return [
      "# The columns are dependent: of the many solutions, this is the shortest.",
      "s <- svd(Z)",
      "inverse <- ifelse(s$d > 1e-12 * s$d[1], 1 / s$d, 0)",
      "b <- c(mean(y), s$v %*% (inverse * crossprod(s$u, y - mean(y))))",
    ];
  }
  return [
    "# The strengths of the two penalties on glmnet's scale.",
    ...(positives
      ? ["l1 <- lam * r / nrow(Z)", "l2 <- 2 * lam * (1 - r) / nrow(Z)"]
      : ["l1 <- lam * r / 2", "l2 <- lam * (1 - r) * sqrt(mean((y - mean(y))^2))"]),
    "# glmnet needs two columns, and a short path to start it near the answer.",
    `model <- glmnet(cbind(Z, 0), y, "${positives ? "binomial" : "gaussian"}", alpha = l1 / (l1 + l2),`,
    "  lambda = (l1 + l2) * 2^(10:0), standardize = FALSE, thresh = 1e-20, maxit = 1e8)",
    "b <- coef(model)[0:ncol(Z) + 1, 11]",
  ];
}

export function rScript(recipe: Recipe): string {
  const { positives, penalty, standardize } = recipe;
  const body = [
    ...fitting(recipe),
    `weights <- b[-1]${standardize ? " / deviations" : ""}`,
    "c(b[1] - sum(weights * colMeans(X)), weights)",
  ];
  return script(
    `# Repeats a fit from Hyperplane${penalty ? ", with glmnet" : ""}. It minimises`,
    `#   ${objectiveOf(recipe)}`,
    penalty && "library(glmnet)",
    "",
    reading(recipe),
    "Z <- sweep(X, 2, colMeans(X))",
    standardize && "deviations <- sqrt(colMeans(Z^2))",
    standardize && "deviations[deviations == 0] <- 1",
    standardize && 'Z <- sweep(Z, 2, deviations, "/")',
    "",
    penalty &&
      `lam <- ${penalty.lambda}\nr <- ${penalty.l1Ratio}  # the share of L1 in the penalty`,
    "fit <- function(y) {",
    ...body.map((line) => `  ${line}`),
    "}",
    "",
    "# The weights, in the data's own units.",
    positives
      ? `result <- sapply(${vector(positives)},\n    function(label) fit(as.numeric(y == label)))  # against the rest`
      : "result <- cbind(weight = fit(y))",
    'rownames(result) <- c("(bias)", colnames(X))',
    "print(result, digits = 8)",
    "",
  );
}

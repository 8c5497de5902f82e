"""The state and the words of each chapter's experiment. Nothing here touches the browser."""

"""From evidence to a trained model: sampling, context, training, applying and saving."""

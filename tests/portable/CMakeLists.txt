add_executable(tercet-fingerprint fingerprint.cpp)
target_link_libraries(tercet-fingerprint PRIVATE
    tercet_proximity_rules tercet_words_rules tercet_lasso_rules)
